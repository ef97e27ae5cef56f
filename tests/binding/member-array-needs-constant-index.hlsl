// The elements of an array inside a block are bound one by one, so none can be picked at run time.
// ARGS: -T cs_6_0
// ERROR: 12 must be a constant
cbuffer Block {
    Buffer<uint> several[3];
    uint which;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = several[which][0];
}
