// The order in which DXC clones the branches of a function decides the order of its objects.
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
uint pick(Set s) {
    if (Out[1])
        Out[2] = s.a[0];
    else
        Out[3] = s.b[0];
    return Out[4] ? s.c[0] : s.d[0];
}

[numthreads(1, 1, 1)]
void main() {
    Out[0] = pick(set);
}
