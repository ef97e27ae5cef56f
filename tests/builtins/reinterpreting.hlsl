// The as... functions keep the bits, and the f16 functions convert the low half of a word.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 8
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  EXPECT(asuint(-2.0f * one), 0xc0000000);
  EXPECT(asint(-2.0f * one), -0x40000000);
  EXPECT(asfloat(uint2(0x3f800000, 0x40400000) * one), float2(1, 3));
  EXPECT(f32tof16(float2(1.5f, -2) * one), uint2(0x3e00, 0xc000));
  EXPECT(f16tof32(uint2(0x12343e00, 1) * one), float2(1.5f, 1.0f / (1 << 24)));
  double2 d = asdouble(uint2(0, 1) * one, uint2(0x40080000, 0x3ff00000));
  EXPECT(d.x, 3);
  uint2 low, high;
  asuint(d, low, high);
  EXPECT(uint4(low, high), uint4(0, 1, 0x40080000, 0x3ff00000));
  EXPECT(fma(d.x, d.x, 0.5L), 9.5L);
}
