// mul takes a vector as a row on the left and as a column on the right.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 14
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  float2x3 m = float2x3(1, 2, 3, 4, 5, 6) * one;
  EXPECT(mul(m[0].y, 3), 6);
  EXPECT(mul(2, m[0]), float3(2, 4, 6));
  EXPECT(mul(m, 2)[1], float3(8, 10, 12));
  EXPECT(mul(m[0], m[1]), 32);
  EXPECT(mul(float2(1, 10), m), float3(41, 52, 63));
  EXPECT(mul(m, float3(1, 10, 100)), float2(321, 654));
  EXPECT(transpose(m), float3x2(1, 4, 2, 5, 3, 6));
  EXPECT(mul(m, transpose(m)), float2x2(14, 32, 32, 77));
  EXPECT(mul(int3x2(transpose(m)), int2x1(-1, 2)), int3x1(7, 8, 9));
  EXPECT(determinant((float1x1)m), 1);
  EXPECT(determinant((float2x2)m), -3);
  EXPECT(determinant(float3x3(m, 7, 8, 10)), -3);
  EXPECT(determinant(float4x4(2, 0, 1, 3, 1, 4, 0, 2, 0, 1, 5, 1, 3, 2, 1, 0) * one), -193);
  EXPECT(max(m, 3), float2x3(3, 3, 3, 4, 5, 6));
}
