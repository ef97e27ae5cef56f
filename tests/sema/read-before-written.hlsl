// A variable that nothing can have written, and an output that nothing writes, are warned of.
// ARGS: -T cs_6_0 -WX
// WARNING: 8 the output parameter 'result' is never written
// WARNING: 14 'never' is read here before it is written
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

void forget(out uint result) {}
void fill(out uint result) { result = 1; }

[numthreads(1, 1, 1)]
void main() {
  uint never, filled, previous, unused;
  uint copy = never;
  fill(filled);
  forget(unused);
  for (uint i = 0; i < In[3]; ++i) {
    if (i > 0)
      Out[i] = previous + filled;
    previous = i;
  }
}
