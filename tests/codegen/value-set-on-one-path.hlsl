// A variable that is set on one path and read on that path only gives a valid container.
// ARGS: -T cs_6_0
// OUT: 0 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint value;
  bool isSet = In[lane] != 0;
  if (isSet)
    value = lane + 7;
  Out[lane] = isSet ? value : 0;
}
