// DXC copies a struct with one field as that field, which changes the order of its objects.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: all.z.inner {{.*}} t0 1
// CHECK: all.x.inner {{.*}} t1 1
// CHECK: all.y.inner {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
struct Wrapper { Buffer<uint> inner; };
struct Wrappers { Wrapper x, y, z; };
Wrappers all;
uint read(Wrapper w) { return w.inner[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = read(all.y) + read(all.x) + read(all.z);
}
