// Bytes are packed from the low end of a word, with or without clamping.
// ARGS: -T cs_6_6 -enable-16bit-types
// ARGS: -T cs_6_6 -enable-16bit-types -DFOLDED
// OUT: 0 14
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  int4 v = int4(1, -2, 300, -300) * one;
  EXPECT(uint(pack_s8(v)), 0xd42cfe01);
  EXPECT(uint(pack_u8(uint16_t4(v))), 0xd42cfe01);
  EXPECT(uint(pack_clamp_s8(v)), 0x807ffe01);
  EXPECT(uint(pack_clamp_u8(v)), 0x00ff0001);
  uint word = 0x807ffe01 * one;
  EXPECT(unpack_s8s32(word), int4(1, -2, 127, -128));
  EXPECT(unpack_u8u32(word), uint4(1, 254, 127, 128));
  EXPECT(unpack_s8s16(word), int16_t4(1, -2, 127, -128));
  EXPECT(unpack_u8u16(word), uint16_t4(1, 254, 127, 128));
  EXPECT(dot4add_i8packed(word, 0x01010102, 10), 9);
  EXPECT(dot4add_u8packed(word, 0x01010102, 10), 521);
  EXPECT(dot2add(half2(v.xy), half2(3, 4), 0.5f), -4.5f);
  EXPECT(msad4(0x00030201 * one, uint2(0x04030201, 0x08070605), uint4(0, 10, 20, 30)),
         uint4(0, 13, 26, 39));
  EXPECT(AddUint64(uint4(0xffffffff, 1, 2, 3) * one, uint4(2, 5, 6, 7)), uint4(1, 7, 8, 10));
  EXPECT(D3DCOLORtoUBYTE4(float4(1, 0.5f, 0, 0.25f) * one), int4(0, 127, 255, 63));
}
