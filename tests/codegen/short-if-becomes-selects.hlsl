// A short `if` or `else if` chain without a hint needs no branch.
// ARGS: -T cs_6_0
// OUT: 9 3 1
// CHECK-NOT: br i1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint pick(uint x) {
  if (x > 4) return 3;
  else if (x > 2) return x + 1;
  return 1;
}

[numthreads(1, 1, 1)]
void main() {
  uint x = In[3];
  if (x > 1) x *= 3;
  Out[0] = x;
  Out[1] = pick(In[7]);
  Out[2] = pick(In[0]);
}
