// A missing entry is reported with the function that was probably meant.
// ARGS: -T cs_6_0 -E csmain
// ERROR: 1 did you mean 'CSMain'?
[numthreads(1, 1, 1)]
void CSMain() {}
