// A wave size is a power of two, and an entry has one.
// ARGS: -T cs_6_6
// ERROR: 5 a power of two
// ERROR: 6 conflicts with the one before it
[WaveSize(24)]
[WaveSize(32)]
[numthreads(1, 1, 1)]
void main() {}
