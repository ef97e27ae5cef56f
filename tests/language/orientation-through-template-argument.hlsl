// A buffer of matrices has the orientation of -Zpr also when its type is a template's argument.
// ARGS: -T cs_6_0 -Zpr
// OUT: 1 1
RWStructuredBuffer<uint> Out : register(u0);

StructuredBuffer<uint2x2> Written : register(t0);
template <typename Buffer> uint corner(Buffer buffer) { return buffer[0]._12; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Written[0]._12;
  Out[1] = corner(Written);
}
