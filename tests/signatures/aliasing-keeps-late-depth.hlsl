// A module with -res-may-alias needs some flag, which in a pixel shader must not be early depth.
// ARGS: -T ps_6_7 -res-may-alias
// PINS: FLAG_NO_REFACTORING
// JSON: "earlyDepthStencil": false
// CHECK: !{i32 0, i64 2}
RWTexture2D<float> Seen;

void main(float4 position : SV_Position) { Seen[position.xy] = 1; }
