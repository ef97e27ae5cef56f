// Each element of an array of structs has resources of its own, so their number has a limit.
// ARGS: -T cs_6_0
// ERROR: 5 at most 65536 objects
struct Pair { Texture2D first, second; };
Pair pairs[32769];

[numthreads(1, 1, 1)]
void main() {}
