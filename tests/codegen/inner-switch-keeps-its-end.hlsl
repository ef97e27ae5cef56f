// A switch that ends a case of another has an end of its own. vkd3d-proton crashes otherwise.
// ARGS: -T cs_6_0
// OUT: 9
// CHECK: switch
// CHECK: switch
// CHECK: phi
// CHECK: phi
// CHECK: phi
// CHECK-NEXT: br label
// CHECK: phi
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint x = 1;
  switch (In[0]) {
  case 0:
    switch (In[1]) {
    case 1: x += In[1];
    case 2: x += In[3];
    case 5: x += In[4]; break;
    default: x = In[5];
    }
    break;
  default:
    x = In[6];
  }
  Out[0] = x;
}
