// A function template that calls ever more instances stops at the limit.
// ARGS: -T cs_6_0
// ERROR: 4 templates
template <int N> void grow() { grow<2 * N>(); grow<2 * N + 1>(); }

[numthreads(1, 1, 1)]
void main() { grow<1>(); }
