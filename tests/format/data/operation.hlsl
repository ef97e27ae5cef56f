// Each row of operations.txt is compiled as CODE here, in a shader and in a library's function.
// The test calls a value that comes straight from Inputs by its name.
cbuffer Inputs : register(b0) {
  float4 f, g, h;
  int4 i;
  uint4 u, v;
};

RWByteAddressBuffer Out : register(u0);
ByteAddressBuffer Bytes;
Buffer<float4> Typed;
RWBuffer<uint4> Written;
RWStructuredBuffer<uint> Counted;
Texture2D<float4> Image;
Texture2D<uint> Words;
Texture2DMS<float4> Samples;
Texture3D<float4> Volume;
RWTexture3D<float4> WrittenVolume;
RWTexture2D<int> Signed;
RWTexture2D<uint> Unsigned;
SamplerState Filter;
SamplerComparisonState Compare;
RaytracingAccelerationStructure Scene;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
#if __SHADER_TARGET_MINOR >= 7
RWTexture2DMS<float4> WrittenSamples;
#endif

template <typename T> void keep(T value) { Out.Store<T>(0, value); }

#define OFFSETS int3(-1, 2, 3)
#define LONG(T, at) Bytes.Load<vector<T, 8> >(at)
#define TRACE(q)                           \
  RayQuery<RAY_FLAG_FORCE_NON_OPAQUE> q;   \
  RayDesc ray = {f.xyz, f.w, g.xyz, g.w};  \
  q.TraceRayInline(Scene, u.x, u.y, ray);

#if defined(IN_ps)
[shader("pixel")]
void main(float2 smooth : A, nointerpolation uint2 flat[2] : B, uint which : SV_SampleIndex,
#ifdef INNER  // the two exclude each other
          uint inner : SV_InnerCoverage,
#else
          uint coverage : SV_Coverage,
#endif
          out float2 colour : SV_Target)
#elif defined(IN_vs)
[shader("vertex")]
void main(
#if __SHADER_TARGET_MINOR >= 8
    int vertex : SV_StartVertexLocation, uint instance : SV_StartInstanceLocation,
#endif
    uint view : SV_ViewID)
#elif __SHADER_TARGET_STAGE == __SHADER_STAGE_LIBRARY
export void main()
#else
[numthreads(4, 4, 1)]
void main()
#endif
{ CODE }
