// A misspelled type is reported as such, and not as a syntax error.
// ARGS: -T cs_6_0
// ERROR: 6 flaot3
[numthreads(1, 1, 1)]
void main() {
    const flaot3 colour = 1;
}
