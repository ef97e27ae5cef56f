// What feeds a derivative in a branch is computed where the source has it, even a copy's member.
// ARGS: -T ps_6_2
// CHECK-DAG: rawBufferLoad.f32({{.*}} i32 0, i8 3, i32 4)
// CHECK-DAG: cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %{{[0-9]+}}, i32 %
// CHECK-DAG: Sqrt
// CHECK: br i1
// CHECK-DAG: @dx.op.sample.f32
// CHECK-DAG: rawBufferLoad.f32({{.*}} i32 12, i8 1, i32 4)
struct Decal {
  float2 uv;
  float weights[2];
};
struct Layer {
  float2 offset;
};
StructuredBuffer<Decal> Decals;
cbuffer Layers { Layer layers[8]; };
Texture2D<float> Image;
SamplerState Filter;

float main(uint index : INDEX, float scale : SCALE) : SV_Target {
  Decal decal = Decals[index];
  Layer layer = layers[index];
  float root = sqrt(scale);
  if (scale > 1) return Image.Sample(Filter, decal.uv * root + layer.offset) * decal.weights[1];
  return 0;
}
