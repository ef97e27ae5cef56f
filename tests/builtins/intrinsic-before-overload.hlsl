// As in DXC, an intrinsic that fits is called even where the user has declared a better match.
// ARGS: -T cs_6_0
// OUT: 0 2
#include "expect.hlsli"

float max(float a, float b) { return -1; }
float max(float a, float b, float c) { return max(max(a, b), c); }

[numthreads(1, 1, 1)]
void main() {
  EXPECT(max(1.0f * one, 2.0f), 2);
  EXPECT(max(1.0f, 2.0f, 3.0f * one), 3);
}
