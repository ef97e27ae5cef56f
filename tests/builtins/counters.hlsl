// Incrementing gives the old count and decrementing the new; Append writes at the old count.
// ARGS: -T cs_6_0
#include "expect.hlsli"

RWStructuredBuffer<uint2> Items : register(u1);
RWStructuredBuffer<uint> Others : register(u2);
AppendStructuredBuffer<uint2> Queue : register(u3);

[numthreads(1, 1, 1)]
void main() {
  EXPECT(Items.IncrementCounter(), 0);
  EXPECT(Items.IncrementCounter(), 1);
  EXPECT(Others.DecrementCounter(), 0xffffffff);
  EXPECT(Items.Load(one), uint2(3, 4));
  uint2 size;
  Items.GetDimensions(size.x, size.y);
  EXPECT(size, uint2(3, 8));
  Out.GetDimensions(size.x);
  EXPECT(size.x, 8);
  Queue.Append(5.5f);
  Queue.Append(uint2(6, 7) * one);
}
