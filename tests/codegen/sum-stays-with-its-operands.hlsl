// A sum of many loads does not sink into the branch that needs it, where each would take a register.
// ARGS: -T cs_6_0
// OUT: 36
// CHECK-COUNT-4: add i32
// CHECK: br i1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint sum = 0;
  [unroll] for (uint i = 1; i <= 8; i++) sum += In[i];
  if (In[9]) Out[0] = sum;
}
