// From HLSL 202x, '?:' between two scalars tests the first element of a vector.
// ARGS: -T cs_6_0 -HV 202x
// OUT: 4
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() { Out[0] = bool2(In[0], In[1]) ? 3u : 4u; }
