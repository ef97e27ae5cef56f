// A typed UAV holds 64-bit scalars in two channels and bools in one.
// ARGS: -T cs_6_0
#include "expect.hlsli"

RWBuffer<double2> Wide : register(u1);
RWBuffer<uint64_t> Long : register(u2);
RWBuffer<bool2> Flags : register(u3);
RWTexture2D<uint> Counts : register(u4);

[numthreads(1, 1, 1)]
void main() {
  Wide[one] = double2(1.5, -2) * one;
  EXPECT(Wide.Load(1), double2(1.5, -2));
  Long[0] = 0x500000007 * uint64_t(one);
  EXPECT(Long[one - 1], 0x500000007);
  Flags[1] = bool2(one, 0);
  EXPECT(Flags[one], bool2(1, 0));

  uint old;
  Counts[uint2(1, 0)] = 5;
  InterlockedAdd(Counts[uint2(one, 0)], 2, old);
  EXPECT(uint2(old, Counts.Load(int2(1, 0))), uint2(5, 7));
  uint3 size;
  Counts.GetDimensions(size.x, size.y);
  Flags.GetDimensions(size.z);
  EXPECT(size, uint3(2, 1, 3));
}
