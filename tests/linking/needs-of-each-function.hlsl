// Each function's flags, stages and lowest shader model are its own; the validator checks RDAT.
// ARGS: -T lib_6_9 -enable-16bit-types
// ARGS: -T lib_6_8
// CHECK: Note: shader requires additional functionality:
// CHECK: Wave level operations
// CHECK: Raytracing tier 1.1 features
// CHECK: Resource descriptor heap indexing
Texture2D Image;
SamplerState Filter;
RaytracingAccelerationStructure Scene;
globallycoherent RWByteAddressBuffer Raw;
RWStructuredBuffer<uint> Counted;
RWTexture2D<float4> Targets[4];
groupshared uint Shared;

export float4 derivatives(float2 uv) { return Image.Sample(Filter, uv); }
export float quad(float x) { return QuadReadAcrossX(x) + QuadAny(x > 0); }
export uint wave(uint x) { return WaveMatch(x).x; }
export void group_barrier() { Shared = 1; GroupMemoryBarrierWithGroupSync(); }
export void device_barrier() { DeviceMemoryBarrier(); Barrier(UAV_MEMORY, DEVICE_SCOPE); }
export void barrier_of_one_buffer() { Barrier(Raw, DEVICE_SCOPE); }
export void wide_atomic() { uint64_t old; Raw.InterlockedAdd64(0, 1, old); }
export uint counter() { return Counted.IncrementCounter(); }
export float4 element(uint i) { return Targets[NonUniformResourceIndex(i)][uint2(0, 0)]; }
export half narrow(half x) { return x * x; }
export float heap(uint i) { Buffer<float> b = ResourceDescriptorHeap[i]; return b[0]; }
export bool ray(RayDesc ray) {
    RayQuery<0> query;
    query.TraceRayInline(Scene, 0, 255, ray);
    return query.Proceed();
}

[shader("compute")] [numthreads(4, 4, 1)] [WaveSize(16, 64)]
void main(uint2 at : SV_GroupThreadID) { Targets[0][at] = derivatives(at); }
