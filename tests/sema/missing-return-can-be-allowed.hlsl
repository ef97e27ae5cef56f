// As in DXC, the error for a missing return is a warning that an option can turn off.
// ARGS: -T cs_6_0 -Wno-return-type
// OUT: 1
// WARNING: none
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint sometimes(uint x) { if (x) return 1; }

[numthreads(1, 1, 1)]
void main() { Out[0] = sometimes(In[1]); }
