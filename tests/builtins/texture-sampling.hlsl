// Each way of sampling passes its level, offset and clamp where DXIL wants them.
// ARGS: -T cs_6_8
#include "expect.hlsli"

Texture2D<float2> Image : register(t1);
SamplerState Linear : register(s0);
SamplerComparisonState Less : register(s1);

[numthreads(2, 2, 1)]
void main(uint2 at : SV_GroupThreadID) {
  float2 middle = 0.5f * one, corner = 0.25f * one;
  EXPECT(Image.SampleLevel(Linear, middle, 0), float2(2.5f, 25));
  EXPECT(Image.SampleLevel(Linear, middle, 1).x, 8);
  EXPECT(Image.SampleLevel(Linear, corner, 0, int2(0, one)).x, 3);
  EXPECT(Image.Sample(Linear, corner, int2(1, 0)).x, 2);
  EXPECT(Image.Sample(Linear, corner, 0, 1).x, 8);
  EXPECT(Image.SampleGrad(Linear, corner, float2(0.5f, 0), float2(0, 0.5f), int2(1, 1)).x, 4);
  EXPECT(Image.SampleGrad(Linear, corner, float2(1, 0), float2(0, 1)).x, 8);

  float2 spread = corner + at * 0.5f;
  EXPECT(Image.SampleBias(Linear, spread, 0).x, 1 + at.x + 2 * at.y);
  EXPECT(Image.SampleBias(Linear, spread, 1).x, 8);
  EXPECT(Image.CalculateLevelOfDetail(Linear, at * 4.0f), 1);
  EXPECT(Image.CalculateLevelOfDetailUnclamped(Linear, at * 4.0f), 3);

  EXPECT(Image.SampleCmp(Less, middle, 1.5f), 0.75f);
  EXPECT(Image.SampleCmpLevelZero(Less, corner, 1.5f, int2(1, 0)), 1);
  EXPECT(Image.SampleCmpLevel(Less, middle, 5, 1), 1);
  EXPECT(Image.SampleCmpBias(Less, spread, 5, 1), 1);
  EXPECT(Image.SampleCmpGrad(Less, middle, 3.5f, 0, 0), 0.25f);
}
