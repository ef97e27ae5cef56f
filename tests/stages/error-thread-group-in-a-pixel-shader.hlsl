// Only a compute shader has a thread group.
// ARGS: -T ps_6_8
// ERROR: 6 the groupshared 'shared_value' cannot be used in a pixel shader
// ERROR: 12 a pixel shader has no thread group
// ERROR: 13 a pixel shader has no thread group
groupshared float shared_value;

float main(float a : A) : SV_Target {
  DeviceMemoryBarrier();
  Barrier(ALL_MEMORY, DEVICE_SCOPE);
  // These two wait for a group, or order its memory.
  DeviceMemoryBarrierWithGroupSync();
  Barrier(UAV_MEMORY, GROUP_SCOPE);
  return shared_value;
}
