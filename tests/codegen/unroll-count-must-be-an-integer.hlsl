// As in DXC, a count that is no integer is passed over, and the loop runs to its end.
// ARGS: -T cs_6_0
// WARNING: 9 not a constant integer
// OUT: 4
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  [unroll(1.5)] for (uint i = 0; i < 4; i++) Out[0]++;
}
