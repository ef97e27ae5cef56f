// In HLSL 2016 a small whole power is multiplied out, so its base may be negative.
// ARGS: -T cs_6_0 -HV 2016
// ARGS: -T cs_6_0 -HV 2016 -DFOLDED
// OUT: 0 5
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float x = -2.0f * one;
  EXPECT(pow(x, 0), 1);
  EXPECT(pow(x, 1), -2);
  EXPECT(pow(x, 3), -8);
  EXPECT(pow(x, 5), -32);
  EXPECT(pow(x, -3), -0.125f);
}
