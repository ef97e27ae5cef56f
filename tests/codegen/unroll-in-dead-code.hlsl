// A loop that cannot be unrolled does no harm where it never runs.
// ARGS: -T cs_6_0
// OUT: 0 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint count = In[2];
  bool again = false;
  for (uint j = 0; j < count; j++) {
    if (again)
      [unroll] for (uint i = 0; i < count; i++)
        Out[i] = 9;
    again = false;
    Out[j] = j;
  }
}
