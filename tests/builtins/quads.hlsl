// A quad is four threads in a row; its votes work before the shader model that has the operation.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_7
// OUT: 0 56
#include "expect.hlsli"

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  EXPECT(QuadReadAcrossX(lane), lane ^ 1);
  EXPECT(QuadReadAcrossY(float2(lane, 1)), float2(lane ^ 2, 1));
  EXPECT(QuadReadAcrossDiagonal(lane), lane ^ 3);
  EXPECT(QuadReadLaneAt(lane, 2), lane / 4 * 4 + 2);
  EXPECT(QuadAny(lane == 6), lane >= 4);
  EXPECT(QuadAll(lane != 6), lane < 4);
  EXPECT(IsHelperLane(), false);
}
