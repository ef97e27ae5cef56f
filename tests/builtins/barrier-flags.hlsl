// A Barrier's flags are constants that make sense in a compute shader.
// ARGS: -T cs_6_8
// ERROR: 13 must be constants
// ERROR: 14 takes ALL_MEMORY, or only
// ERROR: 15 takes only GROUP_SYNC
// ERROR: 16 must name UAV_MEMORY
// ERROR: 17 must name some memory
RWBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Barrier(ALL_MEMORY, GROUP_SYNC | DEVICE_SCOPE);
  Barrier(Out, id.x);
  Barrier(NODE_INPUT_MEMORY, GROUP_SCOPE);
  Barrier(UAV_MEMORY, 16);
  Barrier(GROUP_SHARED_MEMORY, DEVICE_SCOPE);
  Barrier(0, GROUP_SCOPE);
}
