// min and max pass over a NaN, saturate makes it 0, and the tests tell each class apart.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 7
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float4 x = asfloat(uint4(0x7fc00000, 0xff800000, 0x3f800000, 0) * one);
  EXPECT(isnan(x), bool4(1, 0, 0, 0));
  EXPECT(isinf(x), bool4(0, 1, 0, 0));
  EXPECT(isfinite(x), bool4(0, 0, 1, 1));
  EXPECT(isnormal(x), bool4(0, 0, 1, 0));
  EXPECT(asuint(min(x.x, 2)), asuint(2.0f));
  EXPECT(asuint(max(2, x.x)), asuint(2.0f));
  EXPECT(asuint(saturate(x.x)), 0);
}
