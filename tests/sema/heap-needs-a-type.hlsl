// A descriptor has no type until it is converted, and a sampler comes from the samplers' heap.
// ARGS: -T cs_6_6
// ERROR: 9 must be converted
// ERROR: 10 must come from SamplerDescriptorHeap
// ERROR: 11 cannot convert
// ERROR: 12 must be converted

void f() {
  ResourceDescriptorHeap[0].Load(0);
  SamplerState wrong = ResourceDescriptorHeap[0];
  float number = ResourceDescriptorHeap[0];
  auto unknown = ResourceDescriptorHeap[0];
}

[numthreads(1, 1, 1)]
void main() {}
