// Where DXC orders objects by the chance of its other variables, that is warned of.
// ARGS: -T cs_6_0
// WARNING: 10 DXC may give the resources in 'set' other registers
// CHECK: Resource Bindings:
// CHECK: set.c {{.*}} t0 1
// CHECK: set.b {{.*}} t1 1
// CHECK: set.a {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
Set set;
uint get_a(Set s) { return s.a[0]; }
uint get_b(Set s) { return s.b[0]; }
uint get_c(Set s) { return s.c[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = get_a(set) + get_b(set) + get_c(set);
}
