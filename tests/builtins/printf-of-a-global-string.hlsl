// printf is refused before its arguments are evaluated, since a string has no value.
// ARGS: -T cs_6_0
// ERROR: 9 cannot be expressed in DXIL

string greeting = "hello";

[numthreads(1, 1, 1)]
void main() {
    printf(greeting);
}
