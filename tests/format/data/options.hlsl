// The flags and attributes that options raise.
// ARGS: -T cs_6_0 -Od -all-resources-bound
// ARGS: -T cs_6_2 -denorm ftz
// ARGS: -T cs_6_2 -denorm preserve
// ARGS: -T cs_6_7 -res-may-alias
// PINS: FLAG_DISABLE_OPTIMIZATIONS FLAG_ALL_RESOURCES_BOUND
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = 1; }
