// Only shared memory can be the target of an atomic operation.
// ARGS: -T cs_6_0
// ERROR: 6 atomic operation
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
void bump(inout uint x) { InterlockedAdd(x, 1); }

[numthreads(1, 1, 1)]
void main() {
  uint count = 0;
  bump(count);
  Out[0] = count;
}
