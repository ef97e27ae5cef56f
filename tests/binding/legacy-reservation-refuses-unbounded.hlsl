// FXC's rule for registers has no place for an unbounded array.
// ARGS: -T cs_6_0 -flegacy-resource-reservation
// ERROR: 4 unbounded resources are not supported
Buffer<uint> all[];
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = all[0][0];
}
