// A cbuffer inside another takes its register first.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: $Globals {{.*}} cb0 1
// CHECK: Inner {{.*}} cb1 1
// CHECK: Outer {{.*}} cb2 1
cbuffer Outer {
    uint a;
    cbuffer Inner { uint b; }
}
uint c;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a + b + c;
}
