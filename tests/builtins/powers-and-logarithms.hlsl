// Powers, roots and logarithms are built from exp2, log2 and sqrt.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 15
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float x = 4.0f * one;
  NEAR(exp(x / 4), 2.718282f);
  NEAR(exp2(x), 16);
  NEAR(log(x), 1.386294f);
  NEAR(log2(x), 2);
  NEAR(log10(x * 25), 2);
  NEAR(sqrt(x), 2);
  NEAR(rsqrt(x), 0.5f);
  NEAR(rcp(x), 0.25f);
  NEAR(pow(x, 1.5f), 8);
  NEAR(pow(2, x), 16);
  NEAR(pow(x - 4, 2.2f), 0);
  EXPECT(pow(-x, 2), 16);
  NEAR(ldexp(3, x), 48);
  float3 exponent;
  EXPECT(frexp(float3(3 * x, 0, 0.125f), exponent), float3(0.75f, 0, 0.5f));
  EXPECT(exponent, float3(4, 0, -2));
}
