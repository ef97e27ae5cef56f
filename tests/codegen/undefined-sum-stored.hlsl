// A sum with an undefined term is undefined, also in the initialiser of that term.
// ARGS: -T cs_6_0
// ERROR: 11 a value stored to a UAV is undefined
// ERROR: 14 a value stored to a UAV is undefined
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint sum = sum + id;
  Out[0] = sum;
  uint total;
  total += id;
  Out[1] = total;
}
