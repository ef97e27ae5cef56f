// The ids of a thread, and what an entry says about its group and its waves.
// ARGS: -T cs_6_0 -validator-version 1.7
// ARGS: -T cs_6_6 -validator-version 1.8 -D WAVES=WaveSize(32)
// ARGS: -T cs_6_7 -D WAVES=WaveSize(16)
// ARGS: -T cs_6_8 -D WAVES=WaveSize(16,64,32)
// PINS: DX_THREAD_ID DX_GROUP_ID DX_THREAD_ID_IN_GROUP DX_FLATTENED_THREAD_ID_IN_GROUP
// PINS: TAG_THREADS TAG_WAVE_SIZE TAG_WAVE_SIZE_RANGE
// PINS: FIRST_MODEL_WITH_NO_ALIAS_FLAG FIRST_VALIDATOR_WITH_ENTRY_NAME
RWBuffer<uint4> Out;

#ifdef WAVES
[WAVES]
#endif
[numthreads(8, 4, 2)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,
          uint3 local : SV_GroupThreadID, uint index : SV_GroupIndex) {
  Out[0] = uint4(thread.x, group.y, local.z, index);
}
