// Nothing crosses a discard, and the lane goes on after it to serve its neighbours.
// ARGS: -T ps_6_6
// CHECK: call {{.*}} @dx.op.sample.f32
// CHECK: call void @dx.op.rawBufferStore.i32({{.*}} i32 1, i32 undef, i32 undef, i32 undef
// CHECK: call i1 @dx.op.isHelperLane
// CHECK: [[ANY:%[0-9]+]] = or i1
// CHECK-NEXT: call void @dx.op.discard(i32 82, i1 [[ANY]])
// CHECK: call i1 @dx.op.isHelperLane
// CHECK: call void @dx.op.rawBufferStore.i32({{.*}} i32 2, i32 undef, i32 undef, i32 undef
// CHECK: br i1
// CHECK: call void @dx.op.discard(i32 82, i1 true)
// CHECK: DerivCoarseX
Texture2D<float> Image;
SamplerState Filter;
RWByteAddressBuffer Out;

float3 main(float2 uv : UV) : SV_Target {
  float texel = Image.Sample(Filter, uv);
  Out.Store(0, 1);
  bool was_helper = IsHelperLane();
  clip(uv);
  bool is_helper = IsHelperLane();
  Out.Store(4, 2);
  clip(1);
  if (uv.x > 1) discard;
  return float3(texel + ddx(uv.y), was_helper, is_helper);
}
