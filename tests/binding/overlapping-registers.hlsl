// Two resources that are both used may not share a register.
// ARGS: -T cs_6_0
// ERROR: 5 overlaps with 'three'
Buffer<uint> three[3] : register(t2);
Buffer<uint> inside : register(t4);
Buffer<uint> unused : register(t2);
Buffer<uint> other_space : register(t2, space1);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = three[0][0] + inside[0] + other_space[0];
}
