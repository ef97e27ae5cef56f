// No value straddles a row; arrays and structs start one, and leave the rest of their last row free.
// ARGS: -T cs_6_0
// OUT: 0 1 4 8 12 13 16 17 20 25 26
struct One { uint x; };
cbuffer Block : register(b0) {
    uint a;
    uint2 b;
    uint2 c;
    uint d[2];
    uint e;
    One f;
    uint g;
    uint2x2 h;
    uint i;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint words[] = {a, b.x, c.x, d[0], d[1], e, f.x, g, h._11, h._22, i};
    for (uint at = 0; at < 11; at++)
        Out[at] = words[at];
}
