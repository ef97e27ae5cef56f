// -Gec takes the semantics of Direct3D 9 for system values.
// ARGS: -T ps_5_0 -Gec -no-warnings
// CHECK: SV_Position 0 xyzw 0 POS
// CHECK: COLOR 1 xyzw 1 NONE
// CHECK: SV_Target 1 xyzw 1 TARGET
// CHECK: SV_Depth 0 N/A oDepth DEPTH
float4 main(float4 pixel : VPOS, float4 tint : COLOR1, out float depth : DEPTH) : COLOR1 {
  depth = pixel.z;
  return tint;
}
