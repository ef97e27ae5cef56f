// A loop that only waits is warned of, since DXC deletes it.
// ARGS: -T cs_6_2 -WX
// WARNING: 13 deletes this loop
// WARNING: 14 deletes this loop
// WARNING: 15 deletes this loop
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint flag;
bool is_ready() { uint word = Out[1]; return word == 1; }

[numthreads(1, 1, 1)]
void main() {
    while (Out[0] != 1) {}
    while (!is_ready()) {}
    for (;;) {
        uint seen = flag;
        if (seen)
            break;
    }
    while (Out[2] != 1)
        DeviceMemoryBarrier();
    uint word;
    do {
        word = Out[3];
    } while (!word);
    do { uint unused = flag; } while (false);
    Out[4] = word;
}
