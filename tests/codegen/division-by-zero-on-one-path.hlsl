// A path on which a divisor is zero is kept, and unsigned division by zero sets every bit.
// ARGS: -T cs_6_0
// OUT: 0xffffffff 4
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint divisor = 0;
  if (In[lane] != 0) {
    divisor = In[3];
    Out[5] = 1;
  }
  Out[lane] = In[12] / divisor;
}
