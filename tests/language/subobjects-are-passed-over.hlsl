// A compute shader may share its file with the subobjects of ray tracing.
// ARGS: -T cs_6_0
// OUT: 1
// WARNING: none
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

GlobalRootSignature signature = { "UAV(u0)" };
RaytracingShaderConfig config = { 16, 8 };

[numthreads(1, 1, 1)]
void main() { Out[0] = In[1]; }
