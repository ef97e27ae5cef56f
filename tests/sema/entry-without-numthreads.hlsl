// A compute entry says how many threads a group has.
// ARGS: -T cs_6_0
// ERROR: 4 needs a [numthreads] attribute
void main() {}
