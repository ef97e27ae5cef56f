// The objects of a ConstantBuffer<T> and of a block are bound as those two are declared.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK: Resource Bindings:
// CHECK: view.b {{.*}} t0 1
// CHECK: view.a {{.*}} t1 1
// CHECK: set.a {{.*}} t2 1
struct Set { Buffer<uint> a, b, c; };
RWStructuredBuffer<uint> Out;
ConstantBuffer<Set> view;
cbuffer Block { Set set; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = set.a[0] + view.a[0] + view.b[0];
}
