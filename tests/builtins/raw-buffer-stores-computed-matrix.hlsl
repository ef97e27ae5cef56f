// A computed matrix is stored to a raw buffer in the default orientation.
// ARGS: -T cs_6_0 -Zpr
// OUT: 2 4 6 8
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint2x2 m = {1, 2, 3, 4};
    Out.Store(0, m * 2);
}
