// A short loop is unrolled also where its test and step stand in its body, as translators write them.
// ARGS: -T cs_6_0
// OUT: 18 6 3
// CHECK-NOT: {{phi|alloca}}
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint a[5], i = 0, j = 0, k = 0, sum = 0;
  while (true) {
    uint at = i;
    if (at >= 5) { break; }
    a[at] = In[at + 4];
    { i = at + 1; }
  }
  while (true) {
    if (j < 3) {} else { break; }
    sum += a[2 * j];
    { j = j + 1; }
    continue;
  }
  while (k < 3) { Out[1] += In[k + 1]; k++; }
  Out[0] = sum;
  Out[2] = k;
}
