// An array's size is limited, whether in one dimension or in all together.
// ARGS: -T cs_6_0
// ERROR: 6 the array is too large
// ERROR: 7 the array is too large
// ERROR: 8 cannot be -1
static float row[4294967296];
static float grid[65536][65536];
static float negative[-1];

[numthreads(1, 1, 1)]
void main() {}
