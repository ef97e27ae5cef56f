// A c register places a member of $Globals, and the others follow it.
// ARGS: -T cs_6_0
// OUT: 13 12
uint a;
uint b : register(c3);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a;
    Out[1] = b;
}
