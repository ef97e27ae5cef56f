// The resources of later shader models, whose flags depend on the validator.
// ARGS: -T cs_6_7 -validator-version 1.7
// ARGS: -T cs_6_8 -validator-version 1.8
// ARGS: -T cs_6_9 -D COHERENCE=reordercoherent
// PINS: KIND_ACCELERATION_STRUCTURE KIND_FEEDBACK_TEXTURE_2D KIND_FEEDBACK_TEXTURE_2D_ARRAY
// PINS: TAG_FEEDBACK_TYPE TAG_REORDER_COHERENT PROPERTY_REORDER_COHERENT FLAG_MANY_UAVS
// PINS: FLAG_RAY_QUERIES FLAG_SAMPLER_FEEDBACK FLAG_WRITABLE_MSAA FLAG_TILED_RESOURCES
// PINS: FLAG_RESOURCES_DO_NOT_ALIAS
// PINS: FIRST_VALIDATOR_WITH_CLAMP_FLAG FIRST_VALIDATOR_WITH_FEEDBACK_FLAG
// PINS: FIRST_VALIDATOR_WITH_REORDER_COHERENCE
#ifndef COHERENCE
#define COHERENCE
#endif
RaytracingAccelerationStructure Scene;
Texture2D<float> Plane;
Texture2DArray<float> Planes;
SamplerState Filter;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Levels;
FeedbackTexture2DArray<SAMPLER_FEEDBACK_MIP_REGION_USED> Regions;
RWTexture2DMS<float, 2> Samples;
COHERENCE RWBuffer<float> Out[6];

[numthreads(1, 1, 1)]
void main() {
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(Scene, 0, 1, (RayDesc)0);
  Levels.WriteSamplerFeedbackLevel(Plane, Filter, 0, 0);
  Regions.WriteSamplerFeedbackLevel(Planes, Filter, 0, 0);
  Out[0][0] = Samples[(uint2)1];
  Out[0][1] = Plane.SampleGrad(Filter, 0, 0, 0, 0, 1);
}
