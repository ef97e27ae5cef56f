// An intrinsic of another stage is an error only where the entry reaches it.
// ARGS: -T cs_6_0
// ERROR: 17 'discard' cannot be used in a compute shader
// WARNING: none
struct Payload {
  float4 color;
};
RaytracingAccelerationStructure Scene;

void unreached(float4 color, RayDesc ray, Payload payload) {
  clip(EvaluateAttributeCentroid(color));
  TraceRay(Scene, RAY_FLAG_NONE, 0xff, 0, 1, 0, ray, payload);
}

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  clip(id.x);
}
