// A coarse derivative is shared by a quad, and a fine one by a pair of threads.
// ARGS: -T cs_6_6
// OUT: 0 20
#include "expect.hlsli"

[numthreads(2, 2, 1)]
void main(uint2 at : SV_GroupThreadID) {
  float v = float4(1, 4, 0, 10)[at.y * 2 + at.x];
  EXPECT(float2(ddx(v), ddx_coarse(v)), 3);
  EXPECT(float2(ddy(v), ddy_coarse(v)), -1);
  EXPECT(ddx_fine(v), at.y ? 10 : 3);
  EXPECT(ddy_fine(v), at.x ? 6 : -1);
  EXPECT(fwidth(v), 4);
}
