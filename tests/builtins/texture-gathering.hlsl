// A gather gives one channel of four texels, anticlockwise from the lower left.
// ARGS: -T cs_6_0
#include "expect.hlsli"

Texture2D<float2> Image : register(t1);
SamplerState Linear : register(s0);
SamplerComparisonState Less : register(s1);

[numthreads(1, 1, 1)]
void main() {
  float2 middle = 0.5f * one;
  EXPECT(Image.Gather(Linear, middle), float4(3, 4, 2, 1));
  EXPECT(Image.GatherGreen(Linear, middle), float4(30, 40, 20, 10));
  EXPECT(Image.GatherRed(Linear, middle, int2(one, 0)), float4(4, 4, 2, 2));
  uint status;
  EXPECT(Image.GatherRed(Linear, middle, int2(1, -1), int2(-1, -1), int2(-1, 1), int2(1, 1), status),
         float4(2, 1, 3, 4));
  EXPECT(CheckAccessFullyMapped(status), true);
  EXPECT(Image.GatherCmp(Less, middle, 2.5f), float4(1, 1, 0, 0));
  EXPECT(Image.GatherCmpRed(Less, middle, 1.5f, int2(0, -1)), float4(0, 1, 1, 0));
}
