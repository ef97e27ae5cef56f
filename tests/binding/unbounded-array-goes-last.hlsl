// An implicit unbounded array starts after the last register that is taken, and leaves the gaps.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: all {{.*}} t5 unbounded
// CHECK: fixed {{.*}} t4 1
// CHECK: later {{.*}} t0 1
Buffer<uint> all[];
Buffer<uint> fixed : register(t4);
Buffer<uint> later;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = all[9][0] + fixed[0] + later[0];
}
