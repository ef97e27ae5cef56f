// Overlapping boxes of a filter become one weighted sum, unless the result is precise.
// ARGS: -T cs_6_0
// OUT: 14 3 0
// CHECK-DAG: fmul fast float %{{.*}}, 7.500000e-01
// CHECK-COUNT-3: fadd fast
// CHECK-NOT: fadd fast
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float a = In[4], b = In[8], c = In[12], d = In[0];
  Out[0] = (a + b) * 0.25 + (b + c) * 0.5 + (a + d) * 0.25;
  Out[1] = 3;
  float large = In[16] * 1e7, small = In[1];
  precise float lost = (small + large) * 0.5 + (large + small) * -0.25 + large * -0.25;
  Out[2] = lost * 8;
}
