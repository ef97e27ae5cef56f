// An enum is reflected as uint, unless it is scoped, names a type, or has a negative value.
// ARGS: -T cs_6_0
// CHECK: {{ }}uint plain;
// CHECK: {{ }}int negative;
// CHECK: {{ }}int scoped;
// CHECK: {{ }}int64_t wide;
enum Plain { A };
enum Negative { B = -1 };
enum class Scoped { C };
enum Wide : int64_t { D };
cbuffer Block {
    Plain plain;
    Negative negative;
    Scoped scoped;
    Wide wide;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = plain;
}
