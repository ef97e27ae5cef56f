// A loop must have a way out.
// ARGS: -T cs_6_0
// ERROR: 9 the loop has no exit
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0;; i++)
    Out[i] = 1;
}
