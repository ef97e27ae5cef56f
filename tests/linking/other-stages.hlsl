// An entry of another stage is refused, also one that only its attributes make an entry.
// ARGS: -T lib_6_3
// ERROR: 5 only compute shaders are supported
// ERROR: 7 only compute shaders are supported
[shader("pixel")]
float4 shade() : SV_Target { return 0; }
[earlydepthstencil]
float4 early() : SV_Target { return 0; }
