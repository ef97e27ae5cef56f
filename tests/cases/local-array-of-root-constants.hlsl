// Root constants may not be indexed at run time, so a local array of cbuffer members is no cbuffer array.
// All four members are used.
// ARGS: -T cs_6_0
// CHECK-NOT: call {{.*}}cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %{{[0-9]+}}, i32 %
// JSON-NOT: "used": false
cbuffer Root : register(b0) { float4 c0; float4 c1; float4 c2; float4 c3; };
RWStructuredBuffer<float4> Out : register(u0);

[RootSignature("RootConstants(num32BitConstants=16, b0), UAV(u0)")]
[numthreads(4, 1, 1)]
void main(uint i : SV_DispatchThreadID) {
  float4 corners[4] = {c0, c1, c2, c3};
  Out[i] = corners[i];
}
