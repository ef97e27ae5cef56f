// Words such as `sample` are qualifiers before a type, and names anywhere else.
// ARGS: -T cs_6_0
// OUT: 10 6
RWStructuredBuffer<uint> Out : register(u0);
struct Varyings {
    sample float2 uv : TEXCOORD0;
    center float depth : DEPTH;
    uint payload : sample;
};

[numthreads(1, 1, 1)]
void main() {
    uint sample = 1, center = 2, indices = 3, vertices = 4;
    precise float precise = 6;
    Varyings v = (Varyings)0;
    v.payload = sample + center + indices + vertices;
    Out[0] = v.payload;
    Out[1] = precise;
}
