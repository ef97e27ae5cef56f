// -Wall names the attributes that are for SPIR-V.
// ARGS: -T cs_6_0 -Wall
// WARNING: 4 'vk::binding' is ignored
[[vk::binding(0)]] RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() { Out[0] = 1; }
