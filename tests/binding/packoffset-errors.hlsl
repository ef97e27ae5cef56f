// A packoffset may not run past its row, split an aggregate, or stand outside a block.
// ARGS: -T cs_6_0
// ERROR: 7 cannot start a 'float3' at component z
// ERROR: 8 cannot start a 'float[2]' at component y
// ERROR: 10 only allowed in a constant buffer
cbuffer Rows {
    float3 a : packoffset(c0.z);
    float b[2] : packoffset(c4.y);
}
float c : packoffset(c0);

[numthreads(1, 1, 1)]
void main() {}
