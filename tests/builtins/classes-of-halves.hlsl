// A half is classified as a half, also where DXIL classifies only floats.
// ARGS: -T cs_6_6 -enable-16bit-types
// ARGS: -T cs_6_9 -enable-16bit-types
// ARGS: -T cs_6_6 -enable-16bit-types -DFOLDED
// OUT: 0 6
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  half4 x = asfloat16(uint16_t4(uint4(0x7e00, 0xfc00, 0x0400, 0x03ff) * one));
  EXPECT(isnan(x), bool4(1, 0, 0, 0));
  EXPECT(isinf(x), bool4(0, 1, 0, 0));
  EXPECT(isfinite(x), bool4(0, 0, 1, 1));
  EXPECT(isnormal(x), bool4(0, 0, 1, 0));
  EXPECT(asuint16(x.y), 0xfc00);
  EXPECT(asint16(x.y), -1024);
}
