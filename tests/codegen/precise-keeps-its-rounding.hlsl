// What a precise value depends on is not reassociated, through calls and arrays; the rest is still fast.
// ARGS: -T cs_6_0
// OUT: 0x40000000 0x40400000
// CHECK-DAG: fadd float %{{[0-9]+}}, 0x4168000000000000
// CHECK-DAG: fmul fast float
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
float roundOff(float x) { return (x + 12582912.0f) - 12582912.0f; }

[numthreads(1, 1, 1)]
void main() {
  float steps[5] = {0, 0, 0, 0, 0};
  steps[In[1]] = roundOff(In[9] * 0.25f);
  precise float rounded = steps[In[1]];
  Out[0] = asuint(rounded);
  Out[1] = asuint(In[2] * 1.5f);
}
