// Shaders are known by their plain names, so they cannot be overloaded.
// ARGS: -T lib_6_3
// ERROR: 5 redefinition of entry 'run'
[shader("compute")] [numthreads(1, 1, 1)] void run() {}
[shader("compute")] [numthreads(1, 1, 1)] void run(uint i : SV_GroupIndex) {}
