// A static copy of a struct has the registers of DXC.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: set.c {{.*}} t0 1
// CHECK: set.a {{.*}} t1 1
// CHECK: set.b {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
Set set;
static Set copy = set;
uint other() { return copy.b[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = copy.c[0] + other() + copy.a[0];
}
