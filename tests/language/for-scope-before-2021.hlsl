// Before HLSL 2021 the variable of a `for` outlives it, and replaces an earlier one.
// ARGS: -T cs_6_0 -HV 2018
// OUT: 2 5
// WARNING: 12 hides the earlier one
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0; i < In[2]; ++i) {}
  Out[0] = i;
  for (uint i = 0; i < In[5]; ++i) {}
  Out[1] = i;
}
