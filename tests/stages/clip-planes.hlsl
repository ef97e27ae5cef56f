// Each clip plane gives a distance: its dot product with the position.
// ARGS: -T vs_6_0
// CHECK: [[X:%[0-9]+]] = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0
// CHECK: [[NEAR:%[0-9]+]] = call float @dx.op.dot4.f32(i32 56, float [[X]],
// CHECK-NEXT: storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float [[NEAR]])
// CHECK: [[FLOOR:%[0-9]+]] = call float @dx.op.dot4.f32({{.*}} float 2.000000e+00, float 3.0
// CHECK-NEXT: storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float [[FLOOR]])
float4 Near;
static float4 Floor = float4(0, 1, 2, 3);

[clipplanes(Near, Floor)]
float4 main(float4 position : P) : SV_Position { return position; }
