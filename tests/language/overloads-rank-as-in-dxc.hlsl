// Spreading is cheaper than promoting, that than changing sign, that than a cast; cutting is dearest.
// ARGS: -T cs_6_0
// OUT: 2 1 2 1 1 2 2 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint floatOrUint(float) { return 1; }
uint floatOrUint(uint) { return 2; }
uint scalarOrVector(float) { return 1; }
uint scalarOrVector(uint3) { return 2; }
uint wideOrFloat(uint64_t) { return 1; }
uint wideOrFloat(float) { return 2; }
uint boolOrInt(bool) { return 1; }
uint boolOrInt(int) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = floatOrUint(1);
  Out[1] = floatOrUint(1.0);
  Out[2] = floatOrUint((int)In[1]);
  Out[3] = wideOrFloat(In[1]);
  Out[4] = boolOrInt(In[1] > 0 && In[2] > 0);
  Out[5] = boolOrInt((In[1] > 0) & (In[2] > 0));
  Out[6] = scalarOrVector(In[1]);
  Out[7] = scalarOrVector(float3(1, 2, 3));
}
