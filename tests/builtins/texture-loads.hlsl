// A load names a texel and a mip level, and GetDimensions gives that level's size.
// ARGS: -T cs_6_0
#include "expect.hlsli"

Texture2D<float2> Image : register(t1);

[numthreads(1, 1, 1)]
void main() {
  EXPECT(Image[uint2(one, 0)], float2(2, 20));
  EXPECT(Image.mips[one][uint2(0, 0)], float2(8, 80));
  EXPECT(Image.Load(int3(0, one, 0)), float2(3, 30));
  EXPECT(Image.Load(int3(0, 0, one)).y, 80);
  uint status;
  EXPECT(Image.Load(int3(0, one, 0), int2(1, -1), status), float2(2, 20));
  EXPECT(CheckAccessFullyMapped(status), true);

  uint3 size;
  Image.GetDimensions(size.x, size.y);
  EXPECT(size.xy, 2);
  float3 level;
  Image.GetDimensions(one, level.x, level.y, level.z);
  EXPECT(level, float3(1, 1, 2));
}
