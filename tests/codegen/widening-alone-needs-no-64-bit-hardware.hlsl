// Integers that only pass through 64 bits are computed in 32, and raise no flag.
// ARGS: -T cs_6_0
// OUT: 0xfffffff7 0xc0400000
// CHECK-NOT: 64-Bit integer
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = (uint)((uint64_t)In[3] * In[2] - 15);
  Out[1] = asuint((float)(int64_t)-(int)In[3]);
}
