// A default is evaluated at each call, in the scope of the declaration.
// ARGS: -T cs_6_0
// OUT: 11 12 25
RWStructuredBuffer<uint> Out : register(u0);

static uint calls = 0;
uint next() { return ++calls; }
uint add(uint a, uint b = next());
uint add(uint first, uint second) { return first + second; }

[numthreads(1, 1, 1)]
void main() {
  uint calls = 100;
  Out[0] = add(10);
  Out[1] = add(10);
  Out[2] = add(20, 5);
}
