// A conversion is reported if the values that the expression can have may change their sign.
// ARGS: -T cs_6_0 -Wsign-conversion
// WARNING: 16 may change its sign
// WARNING: 17 may change its sign
// WARNING: 18 may change its sign
// WARNING: 19 may change its sign
// WARNING: 20 may change its sign
// WARNING: 21 may change its sign
RWStructuredBuffer<uint> Out : register(u0);
int i;
uint u;
struct Packed { uint small : 4; };

[numthreads(1, 1, 1)]
void main() {
    int sum = u;
    sum = sum + u;
    Out[0] = -1;
    Out[i] = 1;
    Out[1] = uint2(u, u)[i];
    Out[2] = uint(sum);
    Packed packed = (Packed)u;
    const uint four = 4;
    int parts[] = {u >> 1, u & 255, u % 8, u / 2, four, packed.small, u < 3, i ? u >> 8 : 0};
    Out[3] = (uint)parts[i] + (i < u) + (i & 7);
    InterlockedMin(Out[4], i);
}
