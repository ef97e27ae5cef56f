// Code on the way out of two loops stays in them if the outer one has a wave operation.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4
// CHECK: load {{.*}}@dx.break.cond
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  for (;;) {
    uint first = WaveReadLaneFirst(id);
    for (uint i = 0; i < In[9]; i++)
      if (i == first && id == first) {
        Out[first] = i + 1;
        return;
      }
  }
}
