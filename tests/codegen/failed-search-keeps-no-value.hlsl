// A value that only success reads is not carried along the paths that fail. One that is also read
// after a failure is, and so is one whose test a GPU might round otherwise.
// ARGS: -T cs_6_0
// OUT: 0 21 0 23 50 41 52 43 0 71 0 73 80 0 82 0
// CHECK: phi i32 [ undef,
// CHECK: Countbits
// CHECK-NOT: undef, %
// CHECK: Bfrev
// CHECK: phi i32 [ undef,
// CHECK: FirstbitLo
// CHECK-NOT: undef, %
// CHECK: ret void
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

bool find(uint i, uint base, inout uint found) {
  if (In[i] % 2 == 0) return false;
  found = In[base + i];
  return true;
}

float3 weigh(uint i, uint base, inout uint found) {
  if (In[i] % 2 == 0) return 0;
  found = In[base + i];
  return float3(In[1], In[2], In[3]);
}

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint first = In[10 + i];
  if (find(i, 20, first)) Out[i] = first + countbits(In[0] * first);

  uint second = In[50 + i];
  if (find(i, 40, second)) Out[i] += reversebits(In[0] * second);
  Out[4 + i] = second;

  uint third = In[60 + i];
  float3 weights = weigh(i, 70, third);
  if (dot(weights, weights) != 0) Out[8 + i] = third + firstbitlow(third | 1);

  uint fourth = In[80 + i];
  if (cos(weigh(i, 90, fourth).x) > 0.75) Out[12 + i] = fourth;
}
