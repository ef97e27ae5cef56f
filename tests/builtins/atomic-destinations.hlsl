// An atomic acts on group-shared memory or on a whole scalar element of a UAV.
// ARGS: -T cs_6_7
// ERROR: 12 an atomic operation needs
// ERROR: 13 an atomic operation needs
// ERROR: 14 an atomic operation needs
RWTexture2DMS<uint> Samples;
RWBuffer<uint2> Pairs;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint local = 0;
  InterlockedAdd(local, 1);
  InterlockedAdd(Pairs[0].y, 1);
  InterlockedAdd(Samples.sample[1][id.xy], 1);
}
