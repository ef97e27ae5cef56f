// A row of a block does not mix minimum and full precision; a row of a struct does.
// ARGS: -T cs_6_0
// CHECK: float a; ; Offset: 0
// CHECK: min16float b; ; Offset: 16
// CHECK: min16uint c; ; Offset: 20
// CHECK: float d; ; Offset: 32
// CHECK: float x; ; Offset: 48
// CHECK: min16float y; ; Offset: 52
// CHECK: float f; ; Offset: 56
// CHECK: bool2x2 g; ; Offset: 64
// CHECK: float h; ; Offset: 96
struct Mixed { float x; min16float y; };
cbuffer Block {
    float a;
    min16float b;
    min16uint c;
    float d;
    Mixed e;
    float f;
    bool2x2 g;
    float h;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a;
}
