// An expression of literals is computed in 64 bits, and only then takes the type of its use.
// ARGS: -T cs_6_0
// OUT: 4 0x7fffffff 0xffffffff 0x40000000 6 1 0xffffffff
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = (1 << 40) >> 38;
  Out[1] = 0xffffffff >> 1;
  Out[2] = -1 >> 1;
  Out[3] = 2147483648 / 2;
  Out[4] = 7 / 2 * 2.0;
  Out[5] = 16777217.0 - 16777216.0;
  Out[6] = -7 % 3;
}
