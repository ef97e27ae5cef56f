// A copy that is written is read whole, in the order of its fields.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.c {{.*}} t0 1
// CHECK: set.b {{.*}} t1 1
// CHECK: set.a {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; uint scale; };
RWStructuredBuffer<uint> Out;
Set set;
uint scaled(Set s) {
    s.scale += 1;
    return (s.b[0] + s.c[0] + s.a[0]) * s.scale;
}

[numthreads(1, 1, 1)]
void main() {
    Out[0] = scaled(set);
}
