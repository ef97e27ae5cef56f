// A scalar spreads, a vector is cut at its end, and a matrix keeps its top left.
// ARGS: -T cs_6_0
// OUT: 5 4 9 8 6 4 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint3x3 m = { In[1], 2, 3, 4, 5, 6, 7, 8, 9 };
  uint2x2 corner = (uint2x2)m;
  uint4 flat = corner;
  Out[0] = corner._22;
  Out[1] = flat.z;
  m._m00_m11 = uint2(8, 9);
  Out[2] = m[1][1];
  Out[3] = m[2].y;
  uint1x3 row = m[1];
  Out[4] = row._13;
  uint3x1 column = uint3(1, 2, 3);
  Out[5] = (column + In[1])._31;
  uint2x3 spread = In[7];
  Out[6] = spread._23;
}
