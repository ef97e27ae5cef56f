// As in DXC, pack_matrix does not reach the matrices of an array that a typedef names.
// ARGS: -T cs_6_0
// OUT: 15
RWStructuredBuffer<uint> Out : register(u0);
typedef uint3x4 Matrices[1];
#pragma pack_matrix(row_major)
cbuffer Constants : register(b0) { Matrices matrices; uint after; }

[numthreads(1, 1, 1)]
void main() { Out[0] = after; }
