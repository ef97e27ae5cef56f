// A constant index outside a groupshared array is an error, also where unrolling makes it constant.
// ARGS: -T cs_6_0
// ERROR: 11 out of the bounds of 'cells'
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint cells[4];

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  [unroll] for (uint i = 0; i < 4; i++)
    cells[i + 1] = lane;
  Out[0] = cells[lane];
}
