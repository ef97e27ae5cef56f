// Unrolling may put a guarded read before the start of a cbuffer, which the validator allows.
// ARGS: -T cs_6_0
// WARNING: 10 row -1 is read
// OUT: 0 1 5
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer Constants : register(b0) { uint4 rows[4]; }

[numthreads(1, 1, 1)]
void main() {
  [unroll] for (int i = 0; i < 3; i++)
    if (In[i])
      Out[i] = rows[i - 1].y;
}
