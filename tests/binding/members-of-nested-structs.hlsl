// A part of a struct may be passed, returned and have its method called, with the registers of DXC.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: scene.far.1.b {{.*}} t0 1
// CHECK: scene.near.a {{.*}} t1 1
// CHECK: scene.near.c {{.*}} t2 1
// CHECK: scene.far.0.b {{.*}} t3 1
// CHECK: scene.far.0.a {{.*}} t4 1
struct Set { Buffer<uint> a, b, c; uint sum() { return b[0] + a[0]; } };
RWStructuredBuffer<uint> Out;
struct Scene { Set near, far[2]; };
Scene scene;
Set far_set() { return scene.far[1]; }
uint two(Set s) { return s.c[0] + s.a[0]; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = two(scene.near) + scene.far[0].sum() + far_set().b[0];
}
