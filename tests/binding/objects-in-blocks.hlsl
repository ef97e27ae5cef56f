// Objects in a block are bound after the globals: arrays element by element, then the others backwards.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: global {{.*}} T0 t0 1
// CHECK: several.2 {{.*}} T1 t1 1
// CHECK: second {{.*}} T2 t2 1
// CHECK: first {{.*}} T3 t3 1
cbuffer Block {
    Buffer<uint> first;
    Buffer<uint> second;
    Buffer<uint> several[3];
}
Buffer<uint> global;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = first[0] + second[0] + several[2][0] + global[0];
}
