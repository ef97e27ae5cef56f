// An intrinsic of literals is as precise as its context asks, and exact where it can be.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 12
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  EXPECT(int(log10(1000.0)), 3);
  EXPECT(uint(pow(3, 4)), 81);
  EXPECT(max(1, 2) / 4, 0);
  EXPECT(max(1, 2.0) / 4, 0.5f);
  int whole = sqrt(6.25) * 2;
  EXPECT(whole, 5);
  double root = sqrt(2.0);
  EXPECT(root, 1.4142135623730951L);
  double chosen = sqrt(one > 0 ? 4.0 : 9.0);
  EXPECT(chosen, 2);
  EXPECT(asfloat(0xbf800000), -1);
  EXPECT(asuint(1.0), 0x3f800000);
  EXPECT(reversebits(1), 0x80000000);
  EXPECT(firstbithigh(-8), 2);
  EXPECT(countbits(0x300000000), 2);
}
