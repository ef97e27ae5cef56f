// One lane of a long vector can be read and written, wherever the vector lies.
// ARGS: -T cs_6_9
// ARGS: -T cs_6_9 -DFOLDED
// OUT: 0 15  10 11 12 13 14 15  10 41 12 13 14 99
#include "../builtins/expect.hlsli"
typedef vector<uint, 6> uint6;
typedef vector<bool, 6> bool6;
struct Holder { uint pad; uint6 lanes[5]; bool6 flags[5]; };
static uint6 total = 1;
static const uint6 table[5] = {(uint6)1, (uint6)2, 1, 2, 3, 4, 5, 6, (uint6)4, (uint6)5};

void exchange(inout uint a, inout uint b) { uint old = a; a = b; b = old; }

[numthreads(1, 1, 1)]
void main() {
  uint6 v = In.Load<uint6>(40);
  Out.Store(8, v);
  v[one] += 30;
  v[5] = 99;
  Out.Store(32, v);
  EXPECT(v[0], 10);
  EXPECT(v[1], 41);
  EXPECT(v[one + 4], 99);
  exchange(v[0], v[2 * one]);
  EXPECT(v, uint6(12, 41, 10, 13, 14, 99));
  EXPECT((v + 1)[one], 42);

  uint6 filled;
  [loop] for (uint i = 0; i < 6; i++)
    filled[i] = i * i;
  EXPECT(filled, uint6(0, 1, 4, 9, 16, 25));
  uint6 unrolled;
  [unroll] for (uint j = 0; j < 6; j++)
    unrolled[j] = j % 2 ? j : one;
  EXPECT(unrolled, uint6(1, 1, 1, 3, 1, 5));

  Holder holder = (Holder)0;
  holder.lanes[2] = v;
  holder.lanes[one + 1][one]++;
  holder.flags[one][3] = true;
  EXPECT(holder.lanes[2], uint6(12, 42, 10, 13, 14, 99));
  EXPECT(holder.lanes[one], 0);
  EXPECT(holder.flags[1], bool6(0, 0, 0, 1, 0, 0));

  uint6 pair[2] = {v, filled};
  pair[one][0] = 7;
  EXPECT(pair[1], uint6(7, 1, 4, 9, 16, 25));
  EXPECT(pair[one - 1][5], 99);

  total[one] = 3;
  EXPECT(total, uint6(1, 3, 1, 1, 1, 1));
  EXPECT(table[2 * one], uint6(1, 2, 3, 4, 5, 6));
  EXPECT(table[2 * one][one], 2);
}
