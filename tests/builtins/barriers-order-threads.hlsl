// After a barrier with group sync, each thread sees what the others wrote before it.
// ARGS: -T cs_6_8
// OUT: 0 256
#include "expect.hlsli"

groupshared uint words[128];

[numthreads(128, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  words[lane] = lane;
  GroupMemoryBarrierWithGroupSync();
  uint mirrored = words[127 - lane];
  EXPECT(mirrored, 127 - lane);
  AllMemoryBarrierWithGroupSync();
  words[lane] = mirrored * 2;
  Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE | GROUP_SYNC);
  EXPECT(words[127 - lane], lane * 2);
}
