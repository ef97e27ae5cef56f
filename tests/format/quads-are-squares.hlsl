// From shader model 6.6 on, the quads of a group with two dimensions are squares of 2 by 2.
// ARGS: -T cs_6_6
// PINS: FIRST_MODEL_WITH_SQUARE_QUADS
// OUT: 4 5 6 7 0 1 2 3
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(4, 2, 1)]
void main(uint index : SV_GroupIndex) { Out[index] = QuadReadAcrossY(index); }
