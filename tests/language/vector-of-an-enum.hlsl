// A vector or matrix may hold an unscoped enum, and a vector's component has the enum's type.
// ARGS: -T cs_6_0
// OUT: 2 -3 1 3 8 -2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
enum Kind { NONE, SOME, MANY, OWED = -3 };
uint which(Kind kind) { return 1; }
uint which(int number) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  vector<Kind, 3> kinds = {NONE, MANY, SOME};
  kinds[In[0]] = OWED;
  Kind second = kinds.y, first = kinds[0];
  Out[0] = second;
  Out[1] = first;
  Out[2] = which(kinds.z);
  matrix<Kind, 2, 2> square = {SOME, MANY, NONE, SOME};
  Out[3] = square[0][1] + square._m11;
  Out[4] = sizeof(vector<Kind, 2>);
  Out[5] = (kinds + 1).x;
}
