// A cast that only shortens a vector can be assigned to and passed for an output.
// ARGS: -T cs_6_0
// OUT: 8 8 7 4
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

void bump(inout uint2 v) { v++; }

[numthreads(1, 1, 1)]
void main() {
  uint4 v = uint4(1, 2, 3, In[4]);
  (uint3)v = 7;
  bump((uint2)v);
  for (uint i = 0; i < 4; ++i)
    Out[i] = v[i];
}
