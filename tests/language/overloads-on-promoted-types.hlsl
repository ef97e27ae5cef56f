// With 16-bit types `min16float` is `half`, yet a function may be overloaded on both.
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 1 2
RWStructuredBuffer<uint> Out : register(u0);

uint which(half) { return 1; }
uint which(min16float) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  half exact = 1;
  min16float least = 1;
  Out[0] = which(exact);
  Out[1] = which(least);
}
