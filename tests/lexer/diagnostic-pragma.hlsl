// #pragma dxc diagnostic holds from its line on, until it is popped.
// ARGS: -T cs_6_0
// ERROR: 9 -Wconversion
// WARNING: 11 -Wconversion
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wconversion"
float2 quiet(float3 v) { return v; }
#pragma dxc diagnostic error "-Wconversion"
float2 refused(float3 v) { return v; }
#pragma dxc diagnostic pop
float2 warned(float3 v) { return v; }

[numthreads(1, 1, 1)]
void main() {}
