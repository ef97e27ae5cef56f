// An array that is first indexed at run time part-way through a loop keeps all its earlier writes.
// ARGS: -T cs_6_0
// OUT: 13 1 102 203 14 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint a[6] = {10, 1, 2, 3, 4, 5};
  if (In[1] == 1)
    a[5] = 7;
  for (uint i = 0; i < In[3]; i++) {
    a[0] += 1;
    a[i + 1] += 100 * i;
  }
  a[4] += a[0] - 3;
  for (uint j = 0; j < In[6]; j++)
    Out[j] = a[j];
}
