// An implicit binding takes the lowest registers of its class that no explicit one holds.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6 -Od
// CHECK: Resource Bindings:
// CHECK: pair {{.*}} T0 t2 2
// CHECK: fixed {{.*}} T1 t1 1
// CHECK: single {{.*}} T2 t0 1
// CHECK: elsewhere {{.*}} T3 t0,space3 1
// CHECK: Out {{.*}} U0 u0 1
Buffer<uint> pair[2];
Buffer<uint> fixed : register(t1);
Buffer<uint> single;
Buffer<uint> elsewhere : register(space3);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = pair[1][0] + fixed[0] + single[0] + elsewhere[0];
}
