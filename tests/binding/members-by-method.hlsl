// In the entry, DXC binds the objects of the method that was first called last before the others.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.b {{.*}} t0 1
// CHECK: set.t {{.*}} t1 1
// CHECK: set.a {{.*}} t2 1
// CHECK: set.c {{.*}} t3 1
struct Set { Buffer<uint> a, b, c; Texture2D<uint> t; };
RWStructuredBuffer<uint> Out;
Set set;

[numthreads(1, 1, 1)]
void main() {
    Out[0] = set.a[0] + set.t[uint2(0, 0)] + set.c[0] + set.b.Load(0);
}
