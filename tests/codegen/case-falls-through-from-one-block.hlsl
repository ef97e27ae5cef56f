// The paths of an `if` meet before a case falls through. vkd3d-proton loses values otherwise.
// ARGS: -T cs_6_0
// OUT: 7
// CHECK: i32 4, label %[[SECOND:[0-9]+]]
// CHECK: {{^}}[[SECOND]]: {{ *}}; preds = %{{[0-9]+}}, %{{[0-9]+$}}
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint x = 1;
  switch (In[0]) {
  case 0:
    if (In[1] > 1) x = In[2];
    else if (In[3]) x = In[4];
  case 4:
    x += In[3];
  }
  Out[0] = x;
}
