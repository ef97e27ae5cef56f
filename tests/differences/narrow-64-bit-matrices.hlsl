// A 64-bit matrix in a cbuffer takes one row for a major vector of two, where DXC steps by two.
// ARGS: -T cs_6_2 -WX
// OUT: 4 6 0 6 6 16 28
// WARNING: 20 by two rows where it takes one
// WARNING: 21 by two rows where it takes one
// WARNING: 23 by two rows where it takes one
// WARNING: 24 by two rows where it takes one
// WARNING: 26 by two rows where it takes one
RWStructuredBuffer<uint> Out : register(u0);
struct Holder { row_major uint64_t3x1 m; };
cbuffer Constants : register(b0) {
    uint64_t2x2 square;
    Holder holder;
    uint64_t3x2 wide;
}
uint last(uint64_t2x2 given) { return (uint)given._22; }

[numthreads(1, 1, 1)]
void main(uint thread : SV_GroupIndex) {
    Out[0] = (uint)square._12;
    Out[1] = (uint)square[1][1];
    Out[2] = (uint)square._11;
    Out[3] = (uint)square[thread + 1][1];
    Out[4] = last(square);
    Holder copy;
    copy = holder;
    Out[5] = (uint)copy.m._31;
    Out[6] = (uint)wide._12;
}
