// Bit-fields share storage while they fit and their types have one size; a zero width ends the run.
// ARGS: -T cs_6_0
// CHECK: uint a : 3; ; Offset: 0
// CHECK: int b : 4; ; Offset: 0
// CHECK: uint c : 30; ; Offset: 4
// CHECK: uint d : 5; ; Offset: 8
// CHECK: uint64_t e : 4; ; Offset: 16
// CHECK: $Element; ; Offset: 0 Size: 24
struct Bits { uint a : 3; int b : 4; uint : 0; uint c : 30; uint d : 5; uint64_t e : 4; };
StructuredBuffer<Bits> items;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = items[0].a;
}
