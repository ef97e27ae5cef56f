// The initialiser of a global that is not static has no effect.
// ARGS: -T cs_6_0
// OUT: 0
// WARNING: 7 the initialiser of 'scale' is ignored
RWStructuredBuffer<uint> Out : register(u0);

uint scale = 7;

[numthreads(1, 1, 1)]
void main() { Out[0] = scale; }
