// round goes to the even neighbour; frac is never negative; fmod and modf keep the sign.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 8
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float4 x = float4(2.5f, -2.5f, 3.5f, -0.25f) * one;
  EXPECT(round(x), float4(2, -2, 4, 0));
  EXPECT(floor(x), float4(2, -3, 3, -1));
  EXPECT(ceil(x), float4(3, -2, 4, 0));
  EXPECT(trunc(x), float4(2, -2, 3, 0));
  EXPECT(frac(x), float4(0.5f, 0.5f, 0.5f, 0.75f));
  EXPECT(fmod(x, 2), float4(0.5f, -0.5f, 1.5f, -0.25f));
  int4 whole;
  EXPECT(modf(x, whole), float4(0.5f, -0.5f, 0.5f, -0.25f));
  EXPECT(whole, int4(2, -2, 3, 0));
}
