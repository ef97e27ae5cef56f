// atan2(0, 0) is the same whether or not its arguments turn out to be constant.
// ARGS: -T cs_6_0
// OUT: 0x3fc90fdb 0x3fc90fdb
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
float heading(float3 direction) { return atan2(direction.z, direction.x); }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = asuint(heading(float3(0, 1, 0)));
  Out[1] = asuint(heading(float3(In[0], 1, In[0])));
}
