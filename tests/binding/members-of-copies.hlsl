// A struct that is copied, or passed on from function to function, has the registers of DXC.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: one.b {{.*}} t0 1
// CHECK: one.a {{.*}} t1 1
// CHECK: one.c {{.*}} t2 1
// CHECK: two.b {{.*}} t3 1
// CHECK: two.a {{.*}} t4 1
// CHECK: two.c {{.*}} t5 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
Set one, two;
uint inner(Set s) { return s.b[0] + s.a[0] + s.c[0]; }
uint outer(Set s) { return inner(s); }

[numthreads(1, 1, 1)]
void main() {
    Set local = one;
    Out[0] = local.b[0] + local.a[0] + local.c[0] + outer(two);
}
