// Missing channels, offsets and narrow formats follow the functional specification.
// ARGS: -T cs_6_7
#include "../builtins/expect.hlsli"

Texture2D<float4> Row : register(t1);
Buffer<uint4> Words : register(t2);
RWBuffer<float> Halves : register(u1);
SamplerState Clamp : register(s0);
SamplerState Border : register(s1);

[numthreads(1, 1, 1)]
void main() {
  // A missing alpha is 1 outside the resource too.
  EXPECT(Row.Load(int3(9 * one, 0, 0)), float4(0, 0, 0, 1));
  EXPECT(Row.Load(int3(0, 0, 9 * one)), float4(0, 0, 0, 1));
  EXPECT(Words[9 * one], uint4(0, 0, 0, 1));
  EXPECT(Row.SampleLevel(Border, 9 * one, 0), float4(0, 0, 0, 1));

  // A gather's offset has 6 bits, and any other has 4.
  EXPECT(Row.GatherRed(Clamp, 0.5f, int2(31 * one, 0)).x, 4);
  EXPECT(Row.GatherRed(Clamp, 0.5f, int2(32 * one, 0)).x, 1);
  EXPECT(Row.GatherRed(Clamp, 0.5f, int2(65 * one, 0)).x, 3);
  EXPECT(Row.Load(int3(2, 0, 0), int2(15 * one, 0)).x, 2);
  EXPECT(Row.SampleLevel(Clamp, 0.125f, 0, int2(18 * one, 0)).x, 3);

  // A store rounds to zero.
  Halves[0] = 1e6f * one;
  EXPECT(Halves[0], 65504);
}
