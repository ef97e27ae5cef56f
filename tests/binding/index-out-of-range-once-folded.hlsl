// An index that turns out to be a constant must lie within the array.
// ARGS: -T cs_6_0
// ERROR: 6 out of range
Buffer<uint> pair[2];
uint read(uint which) {
    return pair[which][0];
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = read(2);
}
