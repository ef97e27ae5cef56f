// The objects in the arguments of a call are bound as those are evaluated, from the right.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.a {{.*}} t0 1
// CHECK: set.c {{.*}} t1 1
// CHECK: set.d {{.*}} t2 1
// CHECK: set.b {{.*}} t3 1
struct Set { Buffer<uint> a, b, c; Buffer<uint> d; };
RWStructuredBuffer<uint> Out;
Set set;
uint both(Buffer<uint> x, Buffer<uint> y) { return x[0] + y[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = max(set.c[0], set.a[0]) + both(set.d, set.b);
}
