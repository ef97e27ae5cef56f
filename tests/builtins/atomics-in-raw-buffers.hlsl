// A raw buffer's atomic compares with the signedness of its value.
// ARGS: -T cs_6_6
// OUT: 0 7
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  const uint at = 16;
  uint old;
  Out.Store(at, 12);
  Out.InterlockedAdd(at, 3, old);
  EXPECT(old, 12);
  Out.InterlockedAnd(at, 6);
  Out.InterlockedOr(at, 16);
  Out.InterlockedXor(at, 3);
  Out.InterlockedMin(at, uint(-one));
  Out.InterlockedMin(at, -one, old);
  EXPECT(old, 21);
  Out.InterlockedMax(at, 2);
  Out.InterlockedMax(at, 2 * one, old);
  EXPECT(old, 0xffffffff);
  Out.InterlockedCompareStore(at, 2, 4);
  Out.InterlockedCompareExchange(at, 4, 5, old);
  Out.InterlockedExchange(at, old, old);
  EXPECT(uint2(old, Out.Load(at)), uint2(5, 4));

  uint64_t wide;
  Out.Store<uint64_t>(at, 0xffffffff);
  Out.InterlockedAdd64(at, 1);
  Out.InterlockedOr64(at, 7);
  Out.InterlockedAnd64(at, ~1ull);
  Out.InterlockedXor64(at, 2);
  Out.InterlockedMax64(at, int64_t(-one));
  Out.InterlockedMin64(at, uint64_t(-one));
  Out.InterlockedExchange64(at, 1ull << 40, wide);
  EXPECT(wide, 0x100000004);
  Out.InterlockedCompareStore64(at, 1ull << 40, 6);
  Out.InterlockedCompareExchange64(at, 6, 0, wide);
  EXPECT(wide, 6);

  float real;
  Out.InterlockedExchangeFloat(at, 2.5f, real);
  Out.InterlockedCompareStoreFloatBitwise(at, 2.5f, 3.5f);
  Out.InterlockedCompareExchangeFloatBitwise(at, 3.5f, 0, real);
  EXPECT(real, 3.5f);
}
