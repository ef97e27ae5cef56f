// A structured buffer aligns each field to its scalars, and pads a base to its own alignment.
// ARGS: -T cs_6_0
// CHECK: float b; ; Offset: 8
// CHECK: float3 c; ; Offset: 16
// CHECK: bool d; ; Offset: 28
// CHECK: float2x3 e; ; Offset: 32
// CHECK: uint f[3]; ; Offset: 56
// CHECK: $Element; ; Offset: 0 Size: 72
struct Base { double a; float b; };
struct Item : Base { float3 c; bool d; float2x3 e; uint f[3]; };
StructuredBuffer<Item> items;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = items[0].f[0];
}
