// packoffset places a member; two may start at the same place, as a union.
// ARGS: -T cs_6_0
// OUT: 9 0 0 3
cbuffer Block : register(b0) {
    uint2 a : packoffset(c2.y);
    uint b : packoffset(c0);
    uint4 whole : packoffset(c0);
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a.x;
    Out[1] = b;
    Out[2] = whole.x;
    Out[3] = whole.w;
}
