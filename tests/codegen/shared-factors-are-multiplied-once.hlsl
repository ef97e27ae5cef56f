// Two factors that meet in several products are multiplied once, where the first product can reach
// the others. A precise product keeps its order.
// ARGS: -T cs_6_0
// OUT: 60 90 120 150 210 240
// CHECK-COUNT-4: fmul fast
// CHECK-NOT: fmul fast
// CHECK: bufferStore
// CHECK-COUNT-2: fmul float
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float alpha = In[5], weight = In[6];
  float r = In[2] * alpha * weight, g = weight * (In[3] * alpha), b = In[4] * weight * alpha;
  Out[0] = r;
  Out[1] = g;
  Out[2] = b;
  precise float exact = In[5] * alpha * weight;
  Out[3] = exact;
  if (In[1]) Out[4] = In[7] * alpha * weight;
  Out[5] = In[8] * alpha * weight;
}
