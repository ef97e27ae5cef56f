// An input array is read at a computed row, which PSV0 records. Only a light loop is unrolled.
// ARGS: -T ps_6_0
// CHECK: ; SHADOW 0 linear xy
// CHECK-NEXT: ; WEIGHT 0 linear{{ *$}}
// CHECK-NOT: alloca
// CHECK: [[ROW:%[0-9]+]] = phi i32
// CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 [[ROW]], i8 1, i32 undef)
Texture2D<float> Shadows;
SamplerState Filter;

float main(float2 shadow[8] : SHADOW, float weights[3] : WEIGHT) : SV_Target {
  float sum = 0;
  for (int i = 0; i < 8; i++) sum += Shadows.SampleLevel(Filter, shadow[i], 0);
  for (int j = 0; j < 3; j++) sum *= weights[j];
  return sum;
}
