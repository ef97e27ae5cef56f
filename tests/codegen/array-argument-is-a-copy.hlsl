// An array parameter keeps its value while the callee changes the static that was passed.
// ARGS: -T cs_6_0
// OUT: 2 50 9 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static uint values[5] = {0, 1, 2, 3, 4};
uint changeThenRead(uint copy[5], uint i) { values[i] = 50; return copy[i]; }
uint changeCopy(uint copy[5], uint i) { copy[i] = 9; return copy[i]; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = changeThenRead(values, In[2]);
  Out[1] = values[2];
  uint local[5] = {0, 1, 2, 3, 4};
  Out[2] = changeCopy(local, In[2]);
  Out[3] = local[In[2]];
}
