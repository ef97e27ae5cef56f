// The functions of vectors follow their formulas.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 19
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float3 a = float3(1, 2, 2) * one, b = float3(4, -2, 2) * one, up = float3(0, 1, 0) * one;
  EXPECT(dot(a, b), 4);
  EXPECT(dot(a.xy, b.xy), 0);
  EXPECT(dot(a.xyzz, b.xyzz), 8);
  EXPECT(dot(a.y, b.y), -4);
  EXPECT(dot(int3(a), int3(b)), 4);
  EXPECT(dot(double3(a), double3(b)), 4);
  EXPECT(cross(a, b), float3(8, 6, -10));
  NEAR(length(a), 3);
  NEAR(length(b.y), 2);
  NEAR(distance(a, b), 5);
  NEAR(normalize(a), a / 3);
  EXPECT(reflect(b, up), float3(4, 2, 2));
  NEAR(refract(float3(0.6f, -0.8f, 0), up, 0.5f), float3(0.3f, -0.953939f, 0));
  EXPECT(refract(float3(0.6f, -0.8f, 0), up, 2), 0);
  EXPECT(faceforward(a, b, up), a);
  EXPECT(faceforward(a, -b, up), -a);
  EXPECT(dst(a.xyzz, b.xyzx), float4(1, -4, 2, 4));
  NEAR(lit(a.x / 2, a.y, 3), float4(1, 0.5f, 8, 1));
  EXPECT(lit(-a.x, a.y, 3), float4(1, 0, 0, 1));
}
