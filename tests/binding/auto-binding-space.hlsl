// -auto-binding-space holds only the resources that name neither a register nor a space.
// ARGS: -T cs_6_0 -auto-binding-space 7
// CHECK: Resource Bindings:
// CHECK: automatic {{.*}} t0,space7 1
// CHECK: numbered {{.*}} t0 1
// CHECK: spaced {{.*}} t0,space2 1
Buffer<uint> automatic;
Buffer<uint> numbered : register(t0);
Buffer<uint> spaced : register(space2);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = automatic[0] + numbered[0] + spaced[0];
}
