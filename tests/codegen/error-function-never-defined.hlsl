// A function that is called must have a body.
// ARGS: -T cs_6_0
// ERROR: 10 never defined
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint missing();

[numthreads(1, 1, 1)]
void main() {
  Out[0] = missing();
}
