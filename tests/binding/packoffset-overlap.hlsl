// A packoffset may not start inside another member.
// ARGS: -T cs_6_0
// ERROR: 6 overlap between 'c' and 'd'
cbuffer Block {
    float4 c : packoffset(c0);
    float d : packoffset(c0.w);
}

[numthreads(1, 1, 1)]
void main() {}
