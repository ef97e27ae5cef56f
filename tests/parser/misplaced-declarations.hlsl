// What belongs in a struct or at file scope is refused elsewhere.
// ARGS: -T cs_6_0
// ERROR: 5 only a member of a struct
// ERROR: 8 cannot be defined inside another
static uint loose : 3;
[numthreads(1, 1, 1)]
void main() {
    void inner() {}
}
