// An index past a local array of resources must not pick some other resource.
// ARGS: -T cs_6_0
// ERROR: 12 lies outside its array

Buffer<uint> First, Second;
RWBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
    Buffer<uint> both[] = {First, Second};
    uint index = 2;
    Out[0] = both[index][0];
}
