// With -flegacy-resource-reservation, the register of an unused resource is not given out.
// ARGS: -T cs_6_0 -flegacy-resource-reservation
// CHECK: Resource Bindings:
// CHECK: live {{.*}} T0 t1 1
Buffer<uint> dead : register(t0);
Buffer<uint> live;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = live[0];
}
