// min, max, clamp, abs, sign and mad follow the signedness of their arguments.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 22
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  int i = -3 * one;
  uint u = i;
  float f = i;
  EXPECT(min(i, 2), -3);
  EXPECT(max(i, 2), 2);
  EXPECT(min(u, 2), 2);
  EXPECT(max(u, 2), 0xfffffffd);
  EXPECT(max(u, 0), u);
  EXPECT(max(i, 2u), 0xfffffffd);
  EXPECT(max(i, -2.5f), -2.5f);
  EXPECT(clamp(int3(i, 1, -i), -1, 2), int3(-1, 1, 2));
  EXPECT(clamp(u, 1, 5), 5);
  EXPECT(clamp(f, -1.5f, 2), -1.5f);
  EXPECT(abs(i), 3);
  EXPECT(abs(u), u);
  EXPECT(abs(f), 3);
  EXPECT(sign(int3(i, 0, -i)), int3(-1, 0, 1));
  EXPECT(sign(uint2(u, u + 3)), int2(1, 0));
  EXPECT(sign(float3(f, 0, -f)), int3(-1, 0, 1));
  EXPECT(mad(i, int3(0, 1, 5), 7), int3(7, 4, -8));
  EXPECT(mad(float3(0, 1, 5), f, 7), float3(7, 4, -8));
  EXPECT(saturate(float3(f, 0.25f, -f)), float3(0, 0.25f, 1));
  EXPECT(step(f, float3(-4, -3, 0)), float3(0, 1, 1));
  EXPECT(lerp(f, 5, float2(0.25f, 2)), float2(-1, 13));
  EXPECT(smoothstep(f, 1, float3(-4, -2, 2)), float3(0, 0.15625f, 1));
}
