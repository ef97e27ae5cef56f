// Native 16-bit values are packed tightly, except that a matrix keeps a word for each scalar.
// ARGS: -T cs_6_2 -enable-16bit-types
// CHECK: float16_t a; ; Offset: 0
// CHECK: uint16_t3 b; ; Offset: 2
// CHECK: float c; ; Offset: 8
// CHECK: float16_t3 d; ; Offset: 16
// CHECK: float16_t2x2 e; ; Offset: 32
// CHECK: float16_t f; ; Offset: 56
// CHECK: double g; ; Offset: 64
cbuffer Block {
    half a;
    uint16_t3 b;
    float c;
    half3 d;
    half2x2 e;
    half f;
    double g;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = c;
}
