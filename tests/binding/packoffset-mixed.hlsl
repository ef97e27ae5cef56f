// Members without a packoffset follow the last of those with one.
// ARGS: -T cs_6_0
// OUT: 9 8
// WARNING: 5 have a packoffset and others do not
cbuffer Block : register(b0) {
    uint a;
    uint b : packoffset(c2);
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a;
    Out[1] = b;
}
