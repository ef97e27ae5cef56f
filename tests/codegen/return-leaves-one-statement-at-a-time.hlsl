// A return inside two loops or switches joins the end of the inner one first. vkd3d-proton cannot
// translate some jumps out of both.
// ARGS: -T cs_6_0
// OUT: 32 99 7
// CHECK: phi i1
// CHECK-SAME: [ true,
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint find(uint wanted, inout uint visits) {
  for (uint row = 0; row < In[4]; row++) {
    switch (row) {
    case 1: continue;
    default:
      for (uint column = 0; column < In[3]; column++)
        if (row * 10 + column == wanted) return wanted;
    }
    visits++;
  }
  return 99;
}

[numthreads(1, 1, 1)]
void main() {
  uint visits = 2;
  Out[0] = find(In[32], visits);
  Out[1] = find(In[11], visits);
  Out[2] = visits;
}
