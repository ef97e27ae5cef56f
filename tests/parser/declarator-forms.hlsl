// Qualifiers stand on either side of a type, and a condition or a lone case may be all there is.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 6
RWStructuredBuffer<uint> Out : register(u0);
uint const static one = 1;
__inline unsigned (twice)(unsigned int x) { return 2 * x; }
uint pair(void)[2] { uint both[2] = {3, 4,}; return both; }

[numthreads(1, 1, 1)]
void main() {
    int (three) = pair()[0];
    Out[0] = one;
    Out[1] = twice(one);
    Out[2] = three;
    if (uint four = pair()[1])
        Out[3] = four;
    switch (one) case 1: Out[4] = 5;
    unsigned int2 sizes = {uint(three), uint(three)};
    Out[5] = sizes.x + sizes.y;
}
