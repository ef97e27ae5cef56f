// RayQuery requires ray tracing tier 1.1.
// ARGS: -T cs_6_5
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Raytracing_Tier_1_1: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 33554432, i32 4, !

RaytracingAccelerationStructure Scene;
RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    RayQuery<RAY_FLAG_NONE> query;
    query.TraceRayInline(Scene, 0, 0xff, (RayDesc)1);
    Out[id] = query.Proceed();
}
