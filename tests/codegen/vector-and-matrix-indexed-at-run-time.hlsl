// Components and rows chosen at run time are read and written, in locals, groupshared and buffers.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6
// OUT: 1 2 30 4 6 77 3 9 40 0 0 5
struct Row { uint4 words; };
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<Row> Out : register(u0);
groupshared uint4 cell;

[numthreads(1, 1, 1)]
void main() {
  uint4 v = uint4(1, 2, 3, 4);
  v[In[2]] *= 10;
  uint2x3 m = {1, 2, 3, 4, 5, 6};
  m[In[0]][In[1]] = 77;
  cell = uint4(1, 2, 3, 4);
  cell.wzx[In[2]] = 9;
  cell[In[3]] *= 10;
  Out[0].words = v;
  Out[1].words = uint4(m[In[1]].z, m[0][1], cell.zxy[In[0]], cell.x);
  Out[2].words = uint4(cell.w, 0, 0, 0);
  Out[2].words[In[3]] = 5;
}
