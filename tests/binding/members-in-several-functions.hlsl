// DXC binds the objects of the last call first, and those of the entry last.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.d {{.*}} t0 1
// CHECK: set.c {{.*}} t1 1
// CHECK: set.b {{.*}} t2 1
// CHECK: set.a {{.*}} t3 1
struct Set { Buffer<uint> a, b, c; Buffer<uint> d; };
RWStructuredBuffer<uint> Out;
Set set;
uint first() { return set.b[0]; }
uint second() { return set.c[0] + set.d[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = first() + set.a[0] + second();
}
