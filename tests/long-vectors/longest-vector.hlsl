// A vector has at most 1,024 lanes.
// ARGS: -T cs_6_9
// ERROR: 6 1024
// PINS: MOST_LANES
typedef vector<float, 1024> Longest;
typedef vector<float, 1025> TooLong;

[numthreads(1, 1, 1)]
void main() {}
