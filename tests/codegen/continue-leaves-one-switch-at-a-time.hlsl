// A continue inside two switches joins the end of the inner one first.
// ARGS: -T cs_6_0
// OUT: 3 5
// CHECK: phi i1 [ false,
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0; i < In[6]; i++) {
    switch (i & 1) {
    default:
      switch (In[i]) { case 2: if (In[1]) continue; }
      if (i & 1) break;
    case 1:
      Out[0] += i & 1;
    }
    Out[1]++;
  }
}
