// A precise variable depends on the tests that choose among its assignments: (1e8 + 1) - 1e8 is 0.
// ARGS: -T cs_6_0
// OUT: 7 3 5
// CHECK-NOT: fast
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

precise float pick(float a, float b) {
  switch (uint((a + b) - a)) { case 0: return 5; case 1: return 6; }
  return 7;
}

[numthreads(1, 1, 1)]
void main() {
  float a = In[1] * 100000000, b = In[2] - 1;
  precise float r = 9, n = 0;
  if ((a + b) - a != b) r = 7;
  for (uint i = 0; i < 3 + uint((a + (b + b)) - a); i++) n += 1;
  Out[0] = r;
  Out[1] = n;
  Out[2] = pick(a, b);
}
