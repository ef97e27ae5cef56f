// An assignment or a prefix increment names its target, which is found once.
// ARGS: -T cs_6_0
// OUT: 10 22 1 9
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

void twice(inout uint x) { x *= 2; }

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint x = In[1];
  ++x = 5;
  ++ ++x;
  (x = x + 1) += 2;
  Out[0] = x;
  twice(++x);
  Out[1] = x;
  uint next = 2;
  (Out[next++] = 0) += 1;
  Out[next] = 9;
}
