// Every shape of texture and typed buffer, to read and to write.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6
// PINS: DX_CREATE_HANDLE DX_CREATE_HANDLE_FROM_BINDING DX_ANNOTATE_HANDLE
// PINS: CLASS_SRV CLASS_UAV CLASS_SAMPLER KIND_SAMPLER KIND_TYPED_BUFFER
// PINS: KIND_TEXTURE_1D KIND_TEXTURE_2D KIND_TEXTURE_2D_MS KIND_TEXTURE_3D KIND_TEXTURE_CUBE
// PINS: KIND_TEXTURE_1D_ARRAY KIND_TEXTURE_2D_ARRAY KIND_TEXTURE_2D_MS_ARRAY KIND_TEXTURE_CUBE_ARRAY
// PINS: PROPERTY_UAV PROPERTY_COMPONENT_COUNT_SHIFT PROPERTY_SAMPLE_COUNT_SHIFT TAG_COMPONENT_TYPE
// PINS: PROPERTY_GLOBALLY_COHERENT PROPERTY_KIND_MASK ANNOTATE_PROPERTIES FLAG_TYPED_UAV_LOADS
// PINS: HANDLE_OPERAND UNBOUNDED
Texture1D<float> Line : register(t1);
Texture2D<float2> Plane : register(t2, space3);
Texture2DMS<float3, 4> Samples : register(t3);
Texture3D<float4> Volume : register(t4);
TextureCube<float> Cube : register(t5);
Texture1DArray<float> Lines : register(t6);
Texture2DArray<float> Planes[2][3] : register(t7);
Texture2DMSArray<float> SampledPlanes : register(t13);
TextureCubeArray<float> Cubes[] : register(t14);
Buffer<float> Typed : register(t0);
RWTexture2D<float4> Target : register(u5, space1);
globallycoherent RWBuffer<float> Out : register(u2);
SamplerState Filter : register(s3);
SamplerComparisonState Compare : register(s4, space2);

[numthreads(2, 3, 4)]
void main() {
  Out[0] = Line[1];
  Out[1] = Plane.SampleCmpLevelZero(Compare, 0, 0);
  Out[2] = Samples.Load(0, 1).x;
  Out[3] = Volume[(uint3)1].x;
  Out[4] = Cube.SampleLevel(Filter, 1, 0);
  Out[5] = Lines[(uint2)1];
  Out[6] = Planes[1][2][(uint3)1];
  Out[7] = SampledPlanes.Load(0, 1);
  Out[8] = Cubes[4].SampleLevel(Filter, 1, 0);
  Out[9] = Typed[1];
  Out[10] = Target[(uint2)1].x;
}
