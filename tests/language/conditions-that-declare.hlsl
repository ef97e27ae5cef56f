// The condition of an `if`, a `while` or a `switch` may declare a variable.
// ARGS: -T cs_6_0
// OUT: 3 6 4
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  if (uint three = In[3])
    Out[0] = three;
  uint left = In[3], total = 0;
  while (uint step = left--)
    total += step;
  Out[1] = total;
  switch (uint four = In[4]) {
  case 4: Out[2] = four;
  }
}
