// Intrinsics that combine the lanes of a long vector, and casts and lists that rearrange them.
// ARGS: -T cs_6_9
// ARGS: -T cs_6_9 -DFOLDED
// OUT: 0 22
#include "../builtins/expect.hlsli"
typedef vector<int, 5> int5;
typedef vector<int, 8> int8;
typedef vector<float, 5> float5;
struct Parts { int first; int5 middle; int2 last; };

[numthreads(1, 1, 1)]
void main() {
  int8 v = int8(1, 2, 3, 4, 5, 6, 7, 8) * one;
  float5 f = float5(3, 0, 4, 0, 12) * one;
  EXPECT(dot(v, v), 204);
  EXPECT(dot(f, f), 169);
  EXPECT(dot((vector<double, 5>)f, (vector<double, 5>)f), 169);
  EXPECT(int4(all(v), all(f), any(f), any(v > 8)), int4(1, 0, 1, 0));

  EXPECT((int5)v, int5(1, 2, 3, 4, 5));
  EXPECT((float3)v, float3(1, 2, 3));
  EXPECT((int)v, 1);
  EXPECT((int5)(int8)one, int5(1, 1, 1, 1, 1));
  EXPECT(((int2x4)v)[1], int4(5, 6, 7, 8));
  EXPECT((int8)int2x4(v), v);
  EXPECT(int8(9, (int5)v, v[7].xx), int8(9, 1, 2, 3, 4, 5, 8, 8));
  EXPECT((vector<bool, 5>)f, int5(1, 0, 1, 0, 1));

  Parts parts = (Parts)v;
  EXPECT(parts.middle, int5(2, 3, 4, 5, 6));
  EXPECT(parts.last, int2(7, 8));
  EXPECT((int8)parts, v);
  Parts listed = {f, 1, 2, 3}, whole = {1, f, 2, 3}, same = (Parts)v[2];
  EXPECT(listed.middle, int5(0, 4, 0, 12, 1));
  EXPECT(whole.middle, f);
  EXPECT(same.middle, 3);
  int array[8] = (int[8])v;
  EXPECT(array[one + 5], 7);
  int5 halves[2] = {v, 9, 10};
  EXPECT(halves[one], int5(6, 7, 8, 9, 10));

  // The lanes of a constant are constants.
  static const int5 counts = {1, 2, 3, 4, 5};
  int trips = 0;
  [unroll] for (int i = 0; i < (counts * 2)[2]; i++)
    trips++;
  EXPECT(trips, 6);
  EXPECT(counts[one], 2);
}
// WARNING: none
