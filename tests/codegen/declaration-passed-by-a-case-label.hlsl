// A variable declared under one label is in scope, and usable, under the next.
// ARGS: -T cs_6_0
// OUT: 11 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  switch (In[lane]) {
  case 0:
    uint x;
    x = 11;
    Out[0] = x;
    break;
  case 1:
    x = 3;
    Out[1] = x;
    break;
  }
}
