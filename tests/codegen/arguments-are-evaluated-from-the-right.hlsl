// As in DXC, plain arguments are evaluated from the right, and those of a constructor from the left.
// ARGS: -T cs_6_0
// OUT: 10 23 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static uint count;
uint next() { return count++; }
uint pair(uint tens, uint ones) { return 10 * tens + ones; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = pair(next(), next());
  uint2 v = uint2(next(), next());
  Out[1] = 10 * v.x + v.y;
  Out[2] = mad(next(), 1, -next());
}
