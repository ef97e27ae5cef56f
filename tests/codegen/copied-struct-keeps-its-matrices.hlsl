// A matrix in an array of a nested struct is not transposed by copying the struct from a cbuffer.
// ARGS: -T cs_6_2
// OUT: 4 8
struct Inner { int3x2 frames[2]; int count; };
struct Outer { uint4 head; Inner inner[1]; };
cbuffer Constants : register(b0) { Outer source; };
StructuredBuffer<Outer> In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Outer copy = In[0];
  copy = source;
  Out.Store2(0, copy.inner[0].frames[0][0]);
}
