// In a struct, a matrix starts a row if it would have several major vectors by default.
// ARGS: -T cs_6_0
// OUT: 4 5 6 9 10
struct Thin {
    uint a;
    row_major uint1x2 b;
    uint c;
};
cbuffer Block : register(b0) {
    Thin thin;
    uint2 d;
    row_major uint1x2 e;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint words[] = {thin.b, thin.c, d.y, e._11};
    for (uint at = 0; at < 5; at++)
        Out[at] = words[at];
}
