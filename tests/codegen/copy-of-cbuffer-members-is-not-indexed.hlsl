// Only a cbuffer's own array is read at a computed row: not a matrix, nor two arrays that adjoin.
// ARGS: -T cs_6_0
// OUT: 8 24 36
// CHECK-NOT: call {{.*}}cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %{{[0-9]+}}, i32 %
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Three { uint4 a, b, c; };
cbuffer C : register(b0) { row_major uint4x4 m; uint4 low[2], high[2]; Three three; }

[numthreads(1, 1, 1)]
void main() {
  uint4 rows[4] = {m[0], m[1], m[2], m[3]}, both[4] = {low, high}, members[3] = (uint4[3])three;
  Out[0] = rows[In[2]].x;
  Out[1] = both[In[2]].x;
  Out[2] = members[In[1]].x;
}
