// Nothing fits into a space that an unbounded array fills.
// ARGS: -T cs_6_0
// ERROR: 5 no registers are left for resource 'later'
Buffer<uint> all[] : register(t0);
Buffer<uint> later;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = all[0][0] + later[0];
}
