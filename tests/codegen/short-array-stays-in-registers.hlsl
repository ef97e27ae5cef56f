// A short array is indexed by selection, with no trip through memory.
// ARGS: -T cs_6_0
// OUT: 5 60 7
// CHECK-NOT: alloca
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint a[3] = {In[5], In[6], In[7]};
  a[In[1]] *= 10;
  Out[0] = a[In[0]];
  Out[1] = a[1];
  Out[2] = a[In[2]];
}
