// An empty struct takes no room, but inside a struct it still starts a row of a cbuffer.
// ARGS: -T cs_6_0
// CHECK: cbuffer Block
// CHECK: uint b; ; Offset: 4
// CHECK: uint x; ; Offset: 16
// CHECK: uint y; ; Offset: 32
// CHECK: Resource bind info for items
// CHECK: uint y; ; Offset: 4
struct Empty {};
struct Holder : Empty { uint x; Empty gap; uint y; };
cbuffer Block {
    uint a;
    Empty gap;
    uint b;
    Holder holder;
}
StructuredBuffer<Holder> items;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a + items[0].y;
}
