// An attribute may reach its evaluation through calls, swizzles and an index.
// ARGS: -T ps_6_1
// CHECK: evalCentroid.f32(i32 89, i32 0, i32 %{{[0-9]+}}, i8 1)
// CHECK: evalCentroid.f32(i32 89, i32 0, i32 %{{[0-9]+}}, i8 0)
// CHECK: attributeAtVertex.i32(i32 137, i32 1, i32 0, i8 0, i8 2)
struct Inputs {
  float2 uv[2] : UV;
  nointerpolation uint id : ID;
};

float2 at_centroid(float2 value) { return EvaluateAttributeCentroid(value.yx); }

float3 main(Inputs inputs) : SV_Target {
  Inputs copy = inputs;
  return float3(at_centroid(copy.uv[copy.id]), GetAttributeAtVertex(copy.id, 2));
}
