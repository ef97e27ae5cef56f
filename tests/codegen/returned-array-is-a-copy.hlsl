// A returned array does not change with the variable that it came from.
// ARGS: -T cs_6_0
// OUT: 1 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Wrap { uint items[5]; };
Wrap same(Wrap w) { return w; }

[numthreads(1, 1, 1)]
void main() {
  uint a[5] = {In[0], In[1], In[2], In[3], In[4]};
  Wrap w = {a};
  Wrap kept = same(w);
  w.items[In[1]] = 8;
  Out[0] = kept.items[In[1]];
  Out[1] = w.items[1];
}
