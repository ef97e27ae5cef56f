// A space or a constant register that DXC passes over is passed over, with a warning that -WX leaves alone.
// ARGS: -T cs_6_0 -WX
// WARNING: 8 register(c2) does not place 'scale'
// WARNING: 9 'values' is bound in space 0
// CHECK: Resource Bindings:
// CHECK: values {{.*}} t3 1
cbuffer Block {
    uint scale : register(c2);
    Buffer<uint> values : register(t3, space2);
    Buffer<uint> others : register(t4, space0);
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() { Out[0] = values[0] * scale; }
