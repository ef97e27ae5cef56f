// In HLSL 2016 a loop that cannot be unrolled stays a loop.
// ARGS: -T cs_6_0 -HV 2016
// OUT: 0 1 2
// WARNING: 11 cannot unroll the loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint count = In[3];
  [unroll] for (uint i = 0; i < count; i++)
    Out[i] = i;
}
