// A loop that counts to or from an input cannot be unrolled.
// ARGS: -T cs_6_0
// ERROR: 11 cannot unroll the loop
// ERROR: 13 cannot unroll the loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint count;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  [unroll] for (uint i = 0; i < count; i++)
    Out[i] = i;
  [unroll] for (uint j = id; j < 64; j += 8)
    Out[j] = j;
}
