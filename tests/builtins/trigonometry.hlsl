// The trigonometric and hyperbolic functions work in radians, and atan2 knows each quadrant.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 14
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float x = 0.5f * one;
  NEAR(sin(x), 0.479426f);
  NEAR(cos(x), 0.877583f);
  NEAR(tan(x), 0.546302f);
  NEAR(asin(x), 0.523599f);
  NEAR(acos(x), 1.047198f);
  NEAR(atan(x), 0.463648f);
  NEAR(sinh(x), 0.521095f);
  NEAR(cosh(x), 1.127626f);
  NEAR(tanh(x), 0.462117f);
  NEAR(degrees(x), 28.64789f);
  NEAR(radians(180 * x), 1.570796f);
  NEAR(atan2(float4(1, 1, -1, -1) * one, float4(2, -2, -2, 2) * one),
       float4(0.463648f, 2.677945f, -2.677945f, -0.463648f));
  NEAR(atan2(float4(3, -3, 0, 0) * one, float4(0, 0, -1, 1) * one),
       float4(1.570796f, -1.570796f, 3.141593f, 0));
  float2 s, c;
  sincos(float2(x, 0), s, c);
  NEAR(float4(s, c), float4(0.479426f, 0, 0.877583f, 1));
}
