// Each axis of a group, and each wave size, has its limits.
// ARGS: -T lib_6_8
// ERROR: 6 the z of numthreads is 65
// ERROR: 7 below the greatest
// ERROR: 8 within the range
[shader("compute")] [numthreads(1, 1, 65)] void deep() {}
[shader("compute")] [numthreads(1, 1, 1)] [WaveSize(32, 16)] void crossed() {}
[shader("compute")] [numthreads(1, 1, 1)] [WaveSize(8, 16, 32)] void outside() {}
