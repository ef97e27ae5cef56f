// The runtime passes the view ID to a pixel shader as one more input.
// ARGS: -T ps_6_1
// ERROR: 4 the other inputs leave no room for 'SV_ViewID'
float4 main(float3 many[32] : A, uint view : SV_ViewID) : SV_Target { return view; }
