// A difference in code that never runs is not warned of.
// ARGS: -T cs_6_2 -WX
// OUT: 1
// WARNING: none
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint never_called() {
    while (Out[0] != 1) {}
    return reversebits(1) + sizeof(min16float);
}
static const bool WAITS = false;

[numthreads(1, 1, 1)]
void main() {
    if (WAITS)
        while (Out[0] != 1) {}
    Out[0] = 1;
}
