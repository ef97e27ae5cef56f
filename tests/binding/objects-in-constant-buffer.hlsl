// An object in the T of a ConstantBuffer<T> is bound on its own.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: material {{.*}} cb0 1
// CHECK: material.second {{.*}} t0 1
// CHECK: material.first {{.*}} t1 1
struct Material {
    Buffer<uint> first, second;
    uint scale;
};
ConstantBuffer<Material> material;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = material.first[0] + material.second[0] * material.scale;
}
