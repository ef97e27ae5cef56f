// A group has at most 1024 threads.
// ARGS: -T cs_6_0
// ERROR: 4 a group of 2048 threads
[numthreads(32, 32, 2)]
void main() {}
