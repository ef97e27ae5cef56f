// Two scalar factors of a vector are multiplied with each other, and then once with each lane.
// ARGS: -T cs_6_0
// OUT: 30 60 90 120
// CHECK-COUNT-5: fmul
// CHECK-NOT: fmul
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float4 colour = float4(In[1], In[2], In[3], In[4]);
  Out[0] = (float)In[6] * (colour * (float)In[5]);
}
