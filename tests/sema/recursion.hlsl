// A function that the entry reaches cannot call itself, even through another.
// ARGS: -T cs_6_0
// ERROR: 6 recursion is not allowed
uint odd(uint n);
uint even(uint n) { return n ? odd(n - 1) : 1; }
uint odd(uint n) { return n ? even(n - 1) : 0; }
uint unused(uint n) { return unused(n); }

[numthreads(1, 1, 1)]
void main() { even(4); }
