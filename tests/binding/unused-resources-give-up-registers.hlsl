// A resource that only dead code reads has no binding, and others may take its register.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK-NOT: dead
// CHECK: live {{.*}} T0 t0 1
Buffer<uint> dead : register(t0);
Buffer<uint> live;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint unused = dead[0];
    Out[0] = live[0];
}
