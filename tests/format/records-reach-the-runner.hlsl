// The runner finds the entry, and the stride of each buffer, where the pinned containers have them.
// ARGS: -T cs_6_0
// PINS: ENTRY_FUNCTION ENTRY_RESOURCES SRV_PROPERTIES UAV_PROPERTIES
// OUT: 0 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() { Out[1] = In[3]; }
