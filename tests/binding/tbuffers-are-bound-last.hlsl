// A tbuffer takes its register after all other SRVs, wherever it is declared.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: plain {{.*}} T0 t0 1
// CHECK: Block {{.*}} tbuffer T1 t1 1
tbuffer Block { uint a; }
Buffer<uint> plain;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a + plain[0];
}
