// A cast to an array, a struct or a smaller matrix names the scalars that it takes, and no others.
// ARGS: -T cs_6_0
// OUT: 4 5 1 2 3 1 14 5 1 1 3 8 9 6 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Counts { uint a, b, c; };
struct Pair { float first; uint second; };
groupshared uint4 lanes;

void fill(out uint pair[2]) { pair[0] = 4; pair[1] = 5; }
void grow(inout Pair pair) { pair.first += 2.5; }

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint three[3] = {1, 1, 1};
  fill((uint[2])three);
  for (uint i = 0; i < 3; i++)
    Out[i] = three[i];

  uint3x3 m = 1;
  (uint2x2)m = uint2x2(2, 3, 4, 5);
  ((uint2x2)m)[In[1]][0] += 10;
  for (uint j = 0; j < 7; j++)
    Out[3 + j] = m[j / 3][j % 3];

  Counts counts = {1, 2, 9};
  grow((Pair)counts);
  for (uint k = 0; k < In[3]; k++)
    ((Pair)counts).second += 2;
  Out[10] = counts.a;
  Out[11] = counts.b;
  Out[12] = counts.c;

  lanes = 7;
  ((uint[3])lanes)[In[2]] = 6;
  Out[13] = lanes.z;
  Out[14] = lanes.w;
}
