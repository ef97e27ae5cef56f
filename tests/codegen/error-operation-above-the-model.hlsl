// An operation of a later shader model is an error where it is used.
// ARGS: -T cs_6_0
// ERROR: 9 needs shader model 6.5
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Out[0] = WaveMatch(lane).x;
}
