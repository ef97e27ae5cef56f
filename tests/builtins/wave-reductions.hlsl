// A wave operation combines the active lanes, and a prefix those before this one.
// ARGS: -T cs_6_0
// OUT: 0 88
#include "expect.hlsli"

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  int v = int(lane) - 1;
  uint u = v;
  EXPECT(WaveGetLaneIndex(), lane);
  EXPECT(WaveGetLaneCount() >= 4, true);
  EXPECT(WaveIsFirstLane(), lane == 0);
  EXPECT(bool2(WaveActiveAnyTrue(v == 2), WaveActiveAnyTrue(v == 3)), bool2(1, 0));
  EXPECT(bool2(WaveActiveAllTrue(v < 3), WaveActiveAllTrue(v < 2)), bool2(1, 0));
  EXPECT(WaveActiveAllEqual(int2(v, one)), bool2(0, 1));
  EXPECT(WaveActiveBallot(v != 0), uint4(13, 0, 0, 0));
  EXPECT(WaveActiveCountBits(v > 0), 2);
  EXPECT(WaveActiveSum(float2(v, 0.5f)), float2(2, 2));
  EXPECT(WaveActiveSum(1), 4);
  EXPECT(WaveActiveProduct(lane + 1), 24);
  EXPECT(int2(WaveActiveMin(v), WaveActiveMax(v)), int2(-1, 2));
  EXPECT(uint2(WaveActiveMin(u), WaveActiveMax(u)), uint2(0, 0xffffffff));
  EXPECT(WaveActiveBitAnd(lane | 8), 8);
  EXPECT(WaveActiveBitOr(lane), 3);
  EXPECT(WaveActiveBitXor(lane * lane), 12);
  EXPECT(WavePrefixSum(lane), uint4(0, 0, 1, 3)[lane]);
  EXPECT(WavePrefixProduct(lane + 2), uint4(1, 2, 6, 24)[lane]);
  EXPECT(WavePrefixCountBits(v != 0), uint4(0, 1, 1, 2)[lane]);
  EXPECT(WaveReadLaneFirst(int2(v, -v)), int2(-1, 1));
  EXPECT(WaveReadLaneAt(float2x2(v, 1, 2, -v), 3), float2x2(2, 1, 2, -2));
  EXPECT(WaveReadLaneAt(v > 0, 3 - lane), lane < 2);
}
