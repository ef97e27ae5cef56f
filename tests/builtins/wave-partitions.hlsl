// WaveMatch groups the lanes whose whole value is equal, and a multi-prefix stays in its group.
// ARGS: -T cs_6_5
// OUT: 0 28
#include "expect.hlsli"

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint4 group = WaveMatch(uint2(7, lane % 2));
  EXPECT(group, uint4(lane % 2 ? 10 : 5, 0, 0, 0));
  uint v = lane + 5;
  bool is_first = lane < 2;
  EXPECT(WaveMultiPrefixSum(v, group), is_first ? 0 : v - 2);
  EXPECT(WaveMultiPrefixProduct(v, group), is_first ? 1 : v - 2);
  uint4 everyone = WaveActiveBallot(true);
  EXPECT(WaveMultiPrefixBitAnd(v, everyone), uint4(0xffffffff, 5, 4, 4)[lane]);
  EXPECT(WaveMultiPrefixBitOr(v, everyone), uint4(0, 5, 7, 7)[lane]);
  EXPECT(WaveMultiPrefixBitXor(v, everyone), uint4(0, 5, 3, 4)[lane]);
  EXPECT(WaveMultiPrefixCountBits(lane != 1, group), lane == 2 ? 1 : 0);
}
