// From HLSL 2021 on, the variable of a `for` ends with it.
// ARGS: -T cs_6_0
// OUT: 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint i = 7;
  for (uint i = 0; i < In[2]; ++i) {}
  Out[0] = i;
}
