// A local resource must come down to one global.
// ARGS: -T cs_6_0
// ERROR: 12 cannot be resolved to one binding
Buffer<uint> left, right;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Buffer<uint> chosen = left;
    if (Out[1])
        chosen = right;
    Out[0] = chosen[0];
}
