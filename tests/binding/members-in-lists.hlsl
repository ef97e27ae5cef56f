// A struct in an initialiser list has the registers of DXC.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.c {{.*}} t0 1
// CHECK: set.a {{.*}} t1 1
// CHECK: set.b {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
struct Outer { Set set; uint number; };
Set set;
uint sum(Set s) { return s.b[0] + s.a[0] + s.c[0]; }

[numthreads(1, 1, 1)]
void main() {
    Outer outer = {set, 1};
    Out[0] = sum(outer.set);
}
