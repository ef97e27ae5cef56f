// Alone among objects, a structured buffer takes the room of one element in a cbuffer.
// ARGS: -T cs_6_0
// OUT: 1 7
cbuffer Block : register(b0) {
    uint a;
    Buffer<uint> typed;
    uint b;
    StructuredBuffer<uint3> structured;
    uint c;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = b;
    Out[1] = c;
}
