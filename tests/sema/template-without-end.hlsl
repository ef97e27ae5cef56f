// A struct template that needs ever more instances stops at the limit.
// ARGS: -T cs_6_0
// ERROR: 4 instantiated more than 256 deep
template <int N> struct Deep { Deep<N + 1> inner; };
static Deep<0> deep;

[numthreads(1, 1, 1)]
void main() {}
