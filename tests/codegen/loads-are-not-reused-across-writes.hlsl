// A buffer or groupshared value is read again after a write on any path, and in each iteration.
// ARGS: -T cs_6_0
// OUT: 5 9 12 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint slot;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 5;
  slot = 1;
  uint before = Out[0] + slot - 1;
  if (In[1] == 0)
    slot = 100;
  if (In[1] == 1)
    Out[0] = 9;
  Out[1] = Out[0] * slot;
  for (uint i = 0; i < In[3]; i++) {
    Out[0] = Out[0] + 1;
    slot = slot + 2;
  }
  Out[2] = Out[0];
  Out[3] = slot;
  Out[0] = before;
}
