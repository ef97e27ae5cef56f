// A raw buffer loads and stores any type of numbers at a byte offset.
// ARGS: -T cs_6_0
// OUT: 0 8
#include "expect.hlsli"

struct Item {
  int first;
  int2 rest[2];
};

[numthreads(1, 1, 1)]
void main() {
  EXPECT(In.Load2(8), uint2(2, 3));
  EXPECT(In.Load3(4 * one), uint3(1, 2, 3));
  EXPECT(In.Load4(12), uint4(3, 4, 5, 6));
  Item item = In.Load<Item>(8);
  EXPECT(int4(item.first, item.rest[0], item.rest[1].y), int4(2, 3, 4, 6));
  uint status;
  EXPECT(In.Load2(4, status), uint2(1, 2));
  EXPECT(CheckAccessFullyMapped(status), true);

  Out.Store4(16, uint4(1, 2, 3, 4));
  Out.Store3(16, 5);
  Out.Store2(16, float2(6.5f, 7.5f));
  EXPECT(Out.Load4(16), uint4(6, 7, 5, 4));
  Out.Store(16, 1.0);
  Out.Store<float>(20, 2);
  Out.Store(24, int2(-1, 3));
  EXPECT(Out.Load4(16), uint4(0x3f800000, 0x40000000, 0xffffffff, 3));
}
