// all, any, and, or and select look at each lane, and evaluate every argument.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -DFOLDED
// OUT: 0 9
#include "expect.hlsli"

[numthreads(1, 1, 1)]
void main() {
  int3 v = int3(0, 1, 2) * one;
  EXPECT(bool4(all(v), all(v.yz), any(v), any(v.xx)), bool4(0, 1, 1, 0));
  EXPECT(bool2(all(float2x2(v.yzyz) / 4), any(float(v.x))), bool2(1, 0));
  EXPECT(and(v, v.zzx), bool3(0, 1, 0));
  EXPECT(or(v, v.xxx), bool3(0, 1, 1));
  EXPECT(select(v, 5, 7), int3(7, 5, 5));
  EXPECT(select(v.x, v, -v * 0.5f), float3(0, -0.5f, -1));
  EXPECT(bool4(all(v == 0), all(v.xx == 0), any(v.xz != 0), any(v.xx != 0)), bool4(0, 1, 1, 0));
  int count = 0;
  EXPECT(select(v.y, 1, count++), 1);
  EXPECT(count, 1);
}
