// What D3D does not allow of a resource is an error only if the shader uses it.
// ARGS: -T cs_6_2 -enable-16bit-types
// ERROR: 8 has 65552 bytes, but may have only 65536
// ERROR: 11 has 2052 bytes, but may have only 2048
// ERROR: 12 cannot be coherent
// ERROR: 13 only a pixel shader may use
// ERROR: 14 must be 32-bit floats
cbuffer Large { uint4 rows[4097]; }
cbuffer Unused { uint4 more_rows[4097]; }
struct Wide { uint words[513]; };
StructuredBuffer<Wide> wide;
globallycoherent RWStructuredBuffer<uint> counted;
RasterizerOrderedBuffer<uint> ordered;
Buffer<unorm half> narrow;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[counted.IncrementCounter()] = rows[0].x + wide[0].words[0] + ordered[0] + narrow[0];
}
