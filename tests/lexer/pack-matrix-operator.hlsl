// _Pragma sets the matrix order as #pragma does.
// ARGS: -T cs_6_0
// OUT: 1 4
#define ROWS _Pragma("pack_matrix(row_major)")
cbuffer Constants : register(b0) {
    ROWS uint2x2 rows;
}
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out.Store2(0, uint2(rows[0][1], rows[1][0]));
}
