// Lengths, labels and attributes may use constants, casts, `?:`, `min`, `max` and `sizeof`.
// ARGS: -T cs_6_0
// OUT: 6 4 3 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

static const uint Base = 3;
static const uint2 Tile = uint2(2, 4);
static const uint Table[] = { 5, Base, 7 };

[numthreads(Base > 2 ? 1 : 64, min(1, Base), 1)]
void main() {
  const int twice = Base * 2;
  uint a[twice], b[Tile.y], c[Table[1]];
  Out[0] = sizeof(a) / 4;
  Out[1] = sizeof(b) / 4;
  Out[2] = sizeof(c) / 4;
  switch (In[7]) {
  case max(Base, 7u): Out[3] = 7; break;
  case (uint)2.5f: Out[3] = 2; break;
  }
}
