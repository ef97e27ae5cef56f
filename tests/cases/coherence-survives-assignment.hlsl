// A globallycoherent variable makes the descriptor that is assigned to it coherent.
// ARGS: -T cs_6_6
// CHECK: ResourceProperties { i32 20492,
RWStructuredBuffer<uint> get(uint slot) { return ResourceDescriptorHeap[slot]; }

[numthreads(1, 1, 1)]
void main() {
  globallycoherent RWStructuredBuffer<uint> flags;
  flags = get(5);
  flags[1] = flags[0];
}
