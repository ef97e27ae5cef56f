// Numbers have their base and suffix, a float is rounded once, and a literal takes a swizzle.
// ARGS: -T cs_6_0
// OUT: 255 8 5 97 10 0x7f800000 0x40800000 0x3f800001 1 3 2 0x3d4ccccd
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = 0xFFu;
    Out[1] = 010;
    Out[2] = 0b101;
    Out[3] = 'a';
    Out[4] = '\n';
    Out[5] = asuint(1.#INF);
    Out[6] = asuint(0x1p2f);
    Out[7] = asuint(1.000000059604644775390626f);
    Out[8] = 0x100000000ULL >> 32;
    Out[9] = dot(1.xxx, 1.0.xxx);
    Out[10] = 2.0f.rr.y;
    Out[11] = asuint(.5e-1F);
}
