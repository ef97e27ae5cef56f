// Folded functions are rounded correctly, and make one NaN, whatever the host's library does.
// ARGS: -T cs_6_0
// OUT: 0xbf3becc4 0xbef7f57c 0x4117046b 0x7fc00000 0x7fc00000 0x7fc00000 0x7fc00000 0x6000001
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = asuint(sin(1e22f));
    Out[1] = asuint(cos(3e38f));
    Out[2] = asuint(tan(1e15f));
    Out[3] = asuint(sqrt(-1.0f));
    Out[4] = asuint(log2(-1.0f));
    Out[5] = asuint(asin(2.0f));
    Out[6] = asuint(pow(-2.0f, 0.5f));
    // The product lies halfway between two doubles, and the addend decides.
    uint low, high;
    asuint(fma(asdouble(0x2000000u, 0x3ff00000u), asdouble(0x4000000u, 0x3ff00000u), 1e-200L), low, high);
    Out[7] = low;
}
