// Operators bind and associate as in C++.
// ARGS: -T cs_6_0
// OUT: 7 5 16 1 3 9 2 3 1 4294967294 3
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint a = 0, b = 0;
    Out[0] = 1 + 2 * 3;
    Out[1] = 10 - 3 - 2;
    Out[2] = 1u << 3 + 1;
    Out[3] = 1 | 2 ^ 3 & 2;
    Out[4] = a ? 1 : b ? 2 : 3;
    a ? a : b = 9;
    Out[5] = b;
    Out[6] = (a = b = 1, a + b);
    Out[7] = sizeof(uint) - 1;
    Out[8] = 1 < 2 == 2 < 3;
    Out[9] = -(int)1.5 * 2;
    if (a)
        if (!b)
            a = 2;
        else
            a = 3;
    Out[10] = a;
}
