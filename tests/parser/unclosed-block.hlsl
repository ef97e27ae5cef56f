// A file that ends inside braces is one error.
// ARGS: -T cs_6_0
// ERROR: 8 expected '}', found the end of the file
[numthreads(1, 1, 1)]
void main() {
    if (true) {
        int a = 1;
}
