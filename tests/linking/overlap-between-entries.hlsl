// A library's resources cannot share a register, even if no entry uses both.
// ARGS: -T lib_6_3
// ERROR: 5 overlaps with 'First'
RWBuffer<float> First : register(u0);
RWBuffer<float> Second : register(u0);

[shader("compute")] [numthreads(1, 1, 1)] void first() { First[0] = 1; }
[shader("compute")] [numthreads(1, 1, 1)] void second() { Second[0] = 2; }
