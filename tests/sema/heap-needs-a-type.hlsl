// A descriptor has no type until it is converted, and a sampler comes from the samplers' heap.
// ARGS: -T cs_6_6
// ERROR: 10 must be converted
// ERROR: 11 must come from SamplerDescriptorHeap
// ERROR: 12 cannot convert
// ERROR: 13 no matching function
template <typename T> void take(T) {}

void f() {
  ResourceDescriptorHeap[0].Load(0);
  SamplerState wrong = ResourceDescriptorHeap[0];
  float number = ResourceDescriptorHeap[0];
  take(ResourceDescriptorHeap[0]);
}

[numthreads(1, 1, 1)]
void main() {}
