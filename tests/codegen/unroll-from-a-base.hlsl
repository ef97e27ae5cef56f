// A loop that DXC may be able to unroll is never refused, even under -WX.
// ARGS: -T cs_6_0 -WX
// OUT: 2 3 4 5
// WARNING: 11 cannot unroll the loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint base = In[2];
  [unroll] for (uint i = base; i < base + 4; i++)
    Out[i - base] = i;
}
