// A loop that may never be entered is valid, though nothing in it changes its test.
// ARGS: -T cs_6_0
// OUT: 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint sum = 7, limit = In[1];
  while (limit > 5) sum += 2;
  Out[0] = sum;
}
