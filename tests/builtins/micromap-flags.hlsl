// Forcing two-state micromaps needs a ray query that allows micromaps.
// ARGS: -T cs_6_9
// ERROR: 10 needs a RayQuery with
// ERROR: 12 needs a RayQuery with
RaytracingAccelerationStructure Scene;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  RayQuery<RAY_FLAG_FORCE_OMM_2_STATE, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> allowed;
  RayQuery<RAY_FLAG_FORCE_OMM_2_STATE> forced;
  RayQuery<RAY_FLAG_NONE> plain;
  plain.TraceRayInline(Scene, RAY_FLAG_FORCE_OMM_2_STATE, 1, (RayDesc)0);
}
