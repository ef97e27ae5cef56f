// An intrinsic of literals does not widen the 16-bit arithmetic around it.
// ARGS: -T cs_6_6 -enable-16bit-types -WX
// OUT: 0 3
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  half3 x = half3(1, 2, 3) * half(one);
  half3 scaled = x * sqrt(4.0) + length(2.0.xx * 0) + select(x > 1, 1.0, 0.0);
  EXPECT(scaled, half3(2, 5, 7));
  uint16_t count = uint16_t(one) + WaveActiveSum(2);
  EXPECT(count, 3);
  double2 wide = normalize(one > 0 ? 3.0.xx : 4.0.xx);
  NEAR(wide, 0.707107f);
}
