// A literal that is not decimal is reported if the top bit of its type is set.
// ARGS: -T cs_6_0 -HV 202x -Whlsl-legacy-literal
// WARNING: 8 top bit
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = 0x80000000;
    Out[1] = 0x7fffffff + 4000000000u + (uint)0x180000000 + (uint)'a';
}
