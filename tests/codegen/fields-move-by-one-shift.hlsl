// A field that is shifted down, masked and shifted up takes one shift and one mask, and a scaled
// linear function one product and one sum.
// ARGS: -T cs_6_0
// OUT: 0x500 0x20 26
// CHECK-COUNT-2: = {{shl|lshr}}
// CHECK-NOT: = {{shl|lshr}}
// CHECK: fmul
// CHECK-NOT: fmul
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = ((In[0xa7] >> 5) & 7) << 8;
  Out[1] = ((In[0x81] << 2) & 0x300) >> 4;
  Out[2] = (In[7] * 2.0 - 1) * 2;
}
