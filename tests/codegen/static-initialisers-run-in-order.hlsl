// Static initialisers run in order, those of unused variables too if they have side effects.
// ARGS: -T cs_6_0
// OUT: 1 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static uint calls;
uint count() { return calls++; }
static uint unusedFirst = count(), second = count(), unusedThird = count();

[numthreads(1, 1, 1)]
void main() {
  Out[0] = second;
  Out[1] = calls;
}
