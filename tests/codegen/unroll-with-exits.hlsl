// An unrolled loop keeps its run-time exits, and [unroll(n)] stops after n iterations.
// ARGS: -T cs_6_0
// OUT: 3 8 3 10
// CHECK-NOT: llvm.loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint a = 0, b = 0, c = 0, d = 0;
  [unroll] for (uint i = 0; i < 8 && i < In[3]; i++)
    a += i;
  [unroll] for (uint j = 0; j < 8; j++) {
    if (j == In[2])
      continue;
    if (j == In[5])
      break;
    b += j;
  }
  [unroll(3)] for (uint k = 0, end = In[9]; k < end; k++)
    c += k;
  uint n = 0;
  [unroll] do
    d += n;
  while (++n < 5);
  Out[0] = a;
  Out[1] = b;
  Out[2] = c;
  Out[3] = d;
}
