// A switch over all values of a masked number needs no unreachable default.
// ARGS: -T cs_6_0
// OUT: 7 9 11 13
// CHECK-NOT: unreachable
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  switch (In[lane] & 3) {
  case 0: Out[0] = 7; break;
  case 1: Out[1] = 9; break;
  case 2: Out[2] = 11; break;
  case 3: Out[3] = 13; break;
  default: Out[4] = 1; break;
  }
}
