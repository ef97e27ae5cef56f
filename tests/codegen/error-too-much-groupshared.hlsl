// A group has 32 KiB of shared memory.
// ARGS: -T cs_6_0
// ERROR: 6 32772 bytes of groupshared memory
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint big[8192];
groupshared uint straw[1];

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  big[lane] = straw[0] = lane;
  Out[0] = big[1] + straw[lane];
}
