// After `p /= p.w`, w is 1 and depends on no input, as in DXC.
// ARGS: -T vs_6_0
// CHECK: storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00)
float4 main(float4 p : P) : SV_Position { return p / p.w; }
