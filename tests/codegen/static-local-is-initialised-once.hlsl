// A static local takes its value the first time that it is reached, also inside a loop.
// ARGS: -T cs_6_0
// OUT: 6 7 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint next(uint start) { static uint count = start; return ++count; }

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0; i < In[3]; i++)
    Out[i] = next(In[5 + 10 * i]);
}
