// A template can take a descriptor heap, or an element that has not been converted yet.
// ARGS: -T cs_6_6
RWStructuredBuffer<uint> Out : register(u0);

template <typename Heap> uint read(Heap heap, uint index) {
  StructuredBuffer<uint> numbers = heap[index];
  return numbers[0];
}

template <typename Descriptor> Descriptor either(bool first, Descriptor a, Descriptor b) {
  return first ? a : b;
}

[numthreads(2, 1, 1)]
void main(uint id : SV_GroupIndex) {
  StructuredBuffer<uint> picks = (ResourceDescriptorHeap)[0];
  StructuredBuffer<uint> chosen = either(picks[id], ResourceDescriptorHeap[1], ResourceDescriptorHeap[0]);
  Out[id] = read(ResourceDescriptorHeap, 1) + chosen[1];
}
