// An array of scalars that is cast from a cbuffer's vectors is read there, and is not copied.
// ARGS: -T cs_6_0
// OUT: 13 6 33 9
// CHECK-NOT: alloca
// CHECK: ret void
RWStructuredBuffer<uint> Out : register(u0);
cbuffer Constants : register(b0) {
    uint4 picks;
    uint4 packed[8];
};
static const uint Table[30] = (uint[30])packed;

uint pick(uint table[30], uint index) { return table[index]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = Table[picks.w * 3];
    Out[1] = Table[2];
    Out[2] = pick(Table, picks.y + 28);
    Out[3] = ((uint[32])packed)[picks.z + 3];
}
