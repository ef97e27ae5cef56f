// An array of constants is a table, and each branch indexes the contents that it has there.
// ARGS: -T cs_6_0
// OUT: 3 30 3
// CHECK-NOT: alloca
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(3, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint table[5] = {1, 2, 3, 4, 5};
  if (lane == 1) {
    table[2] = 30;
    Out[lane] = table[In[2]];
  } else {
    Out[lane] = table[In[2]];
  }
}
