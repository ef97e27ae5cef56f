// A sum of two terms that one branch has made is not at hand in the other, or after both.
// ARGS: -T cs_6_0
// OUT: 0 14 15 27 39
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint x = In[5], y = In[6];
  if (In[0]) Out[0] = In[2] + x + y;
  else Out[1] = y + In[3] + x;
  uint first = In[4] + y + x;
  Out[2] = first;
  uint second = first + x + In[1] + y;
  Out[3] = second;
  Out[4] = x + second + In[1] + y;
}
