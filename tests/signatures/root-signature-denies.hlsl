// A stage that is denied access may use no binding.
// ARGS: -T vs_6_0
// ARGS: -T ps_6_0 -D PIXEL
// ERROR: 5 shaders by the flags of the root signature
RWByteAddressBuffer Log : register(u0);

#ifdef PIXEL
[RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), UAV(u0)")]
#else
[RootSignature("RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS), UAV(u0, visibility = SHADER_VISIBILITY_VERTEX)")]
#endif
void main() { Log.Store(0, 1); }
