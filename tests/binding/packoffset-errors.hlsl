// A packoffset may not run past its row, start inside another member, or stand outside a block.
// ARGS: -T cs_6_0
// ERROR: 8 cannot start a 'float3' at component z
// ERROR: 9 cannot start a 'float[2]' at component y
// ERROR: 13 overlap between 'c' and 'd'
// ERROR: 15 only allowed in a constant buffer
cbuffer Rows {
    float3 a : packoffset(c0.z);
    float b[2] : packoffset(c4.y);
}
cbuffer Overlap {
    float4 c : packoffset(c0);
    float d : packoffset(c0.w);
}
float e : packoffset(c0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = 0;
}
