// One declaration may name several functions, and variables among them; and a declarator may have
// parentheses.
// ARGS: -T cs_6_0
// OUT: 1 12 3 4 5 6 7 8 9
RWStructuredBuffer<uint> Out : register(u0);
uint one(), plus(uint a, uint b = 10);
static uint three = 3, four(), five = 5, (six)();
struct Pair { uint first(), value, second(); };

uint one() { return 1; }
uint plus(uint a, uint b) { return a + b; }
static uint four() { return 4; }
static uint six() { return 6; }
uint Pair::first() { return value; }
uint Pair::second() { return value + 1; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = one();
  Out[1] = plus(2);
  Out[2] = three;
  Out[3] = four();
  Out[4] = five;
  Out[5] = six();
  Pair pair = {7};
  uint (a[2]), (b) = pair.second(), (c[1])[1];
  a[1] = pair.first();
  c[0][0] = 9;
  uint2 converted = {uint(a[1]), uint(b)};
  Out[6] = converted.x;
  Out[7] = converted.y;
  for (Out[8] = 0; uint(c[0][0]) > Out[8];)
    Out[8]++;
}
