// Without STAT a listing still has each binding and the size of each buffer, but no names.
// ARGS: -T cs_6_0 -Qstrip_reflect
// PINS: CBUFFER_SIZE
// CHECK-NOT: secret
// CHECK: Offset: 0 Size: 12
// CHECK-NOT: secret
// CHECK: cbuffer NA NA CB0 cb3 1
// CHECK-NOT: secret
cbuffer secret_block : register(b3) { uint3 secret_value; }
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = secret_value.z;
}
