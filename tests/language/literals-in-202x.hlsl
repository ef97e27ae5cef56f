// HLSL 202x has no literal types: a literal is typed as in C.
// ARGS: -T cs_6_0 -HV 202x
// OUT: 4 8 8 4 2 0
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = sizeof(1);
  Out[1] = sizeof(1L);
  Out[2] = sizeof(5000000000);
  Out[3] = sizeof(1.0);
  Out[4] = 1 << 33;
  Out[5] = 16777217.0 - 16777216.0;
}
