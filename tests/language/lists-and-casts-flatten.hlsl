// Initialiser lists and casts see only the order of the scalars, and convert each on its own.
// ARGS: -T cs_6_0
// OUT: 3 2 4 5 1 9 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Inner { float weight; uint2 ids; };
struct Outer { Inner inner; int last[2]; };

[numthreads(1, 1, 1)]
void main() {
  Outer outer = { uint2(In[1], 2), { 3, { 4.75 } }, 5 };
  uint2 pairs[] = { outer, 6 };
  Out[0] = sizeof(pairs) / sizeof(uint2);
  Out[1] = outer.inner.ids.x;
  Out[2] = pairs[1].y;
  Out[3] = ((uint[5])outer)[4];
  Out[4] = (uint)outer;
  Out[5] = ((Outer)In[9]).last[1];
  Out[6] = Inner(In[3].xxx).ids.y;
}
