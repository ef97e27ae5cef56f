// The flags and attributes that options raise, and the padding of the entry's name.
// ARGS: -T cs_6_1 -Od -all-resources-bound
// ARGS: -T cs_6_2 -denorm ftz -D main=ab -E ab
// ARGS: -T cs_6_2 -denorm preserve -D main=abc -E abc
// ARGS: -T cs_6_7 -res-may-alias
// PINS: FLAG_DISABLE_OPTIMIZATIONS FLAG_ALL_RESOURCES_BOUND FIRST_MODEL_WITH_RAW_OPERATIONS
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = 1; }
