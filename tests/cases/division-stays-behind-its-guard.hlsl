// A driver's LLVM takes a division by zero not to happen, and deletes the guard of one that was moved above it.
// ARGS: -T cs_6_0
// CHECK: br i1
// CHECK: udiv
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint sum = Out[0], n = Out[1];
  Out[2] = n != 0 ? sum / n : 0;
}
