// A loop that only reads what other threads write is waiting for them, and is not dead.
// ARGS: -T cs_6_0
// CHECK: call {{.*}} @dx.op.bufferLoad
// CHECK: br i1
globallycoherent RWByteAddressBuffer Flag;
RWBuffer<uint> Done;

[numthreads(1, 1, 1)]
void main() {
  while (Flag.Load(0) == 0) {}
  Done[0] = 1;
}
