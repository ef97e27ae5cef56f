// An atomic gives the old value, and compares with the signedness of its destination.
// ARGS: -T cs_6_6
// OUT: 0 7
#include "expect.hlsli"

groupshared uint words[2];
groupshared int2 pair;
groupshared uint64_t wide;
groupshared float real;

[numthreads(1, 1, 1)]
void main() {
  uint old;
  words[1] = 12;
  InterlockedAdd(words[one], 3, old);
  EXPECT(old, 12);
  InterlockedAnd(words[1], 6);
  InterlockedOr(words[1], 16);
  InterlockedXor(words[1], 3);
  InterlockedMin(words[1], -1);
  InterlockedExchange(words[1], 5, old);
  EXPECT(old, 21);
  InterlockedCompareStore(words[1], 4, 9);
  InterlockedCompareExchange(words[1], 5, 7, old);
  EXPECT(uint2(old, words[1]), uint2(5, 7));

  pair.y = 1;
  InterlockedMin(pair.y, 0xffffffffu);
  float converted;
  InterlockedMax(pair.y, -5, converted);
  EXPECT(float2(converted, pair.y), -1);

  wide = 0xffffffff;
  uint64_t old_wide;
  InterlockedAdd(wide, 1);
  InterlockedMax(wide, 1, old_wide);
  EXPECT(old_wide, 0x100000000);

  real = 1.5f;
  float old_real;
  InterlockedExchange(real, 2.5f, old_real);
  EXPECT(old_real, 1.5f);
  InterlockedCompareStoreFloatBitwise(real, 2.5f, 3.5f);
  InterlockedCompareExchangeFloatBitwise(real, 0, 9, old_real);
  EXPECT(float2(old_real, real), 3.5f);
}
