// A clip plane is a float4 variable, by which the position is multiplied.
// ARGS: -T vs_6_0
// ERROR: 8 a clip plane must be a variable of the type 'float4'
// ERROR: 9 'clipplanes' needs an 'SV_Position' output
float4 Near;
float3 Far;

[clipplanes(Near, Far)]
float4 main() : COLOR { return 0; }
