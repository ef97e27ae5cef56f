// Bits are counted from the bottom at every width, and a search that finds none gives -1.
// ARGS: -T cs_6_6 -enable-16bit-types
// ARGS: -T cs_6_6 -enable-16bit-types -DFOLDED
// OUT: 0 13
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  uint u = 0x00f00010 * one;
  EXPECT(countbits(u), 5);
  EXPECT(reversebits(u), 0x08000f00);
  EXPECT(firstbitlow(uint2(u, u & 1)), uint2(4, 0xffffffff));
  EXPECT(firstbithigh(uint3(u, ~u, u & 1)), uint3(23, 31, 0xffffffff));
  EXPECT(firstbithigh(int3(u, ~u, -one)), uint3(23, 23, 0xffffffff));
  uint64_t wide = uint64_t(u) << 32;
  EXPECT(countbits(~wide), 59);
  EXPECT(reversebits(wide), 0x08000f00);
  EXPECT(firstbitlow(wide), 36);
  EXPECT(firstbithigh(wide), 55);
  EXPECT(firstbithigh(~int64_t(wide)), 55);
  uint16_t narrow = uint16_t(u);
  EXPECT(reversebits(narrow), 0x0800);
  EXPECT(firstbithigh(narrow), 4);
  EXPECT(firstbithigh(int16_t(~narrow)), 4);
}
