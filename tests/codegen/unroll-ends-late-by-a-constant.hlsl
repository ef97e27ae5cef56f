// An [unroll] that data may leave early is unrolled to its constant end, however it is written.
// ARGS: -T cs_6_0
// OUT: 201 201
// WARNING: none
// CHECK-NOT: llvm.loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint i = 0, j = 0;
  [unroll] while (i < 1500) if (In[i++ & 255] == 200) break;
  [unroll] while (true) if (j == 600 || In[j++ & 255] == 200) break;
  Out[0] = i;
  Out[1] = j;
}
