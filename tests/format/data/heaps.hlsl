// Resources from the heaps, and an index that is not uniform.
// ARGS: -T cs_6_6
// PINS: DX_CREATE_HANDLE_FROM_HEAP HEAP_IS_SAMPLER
// PINS: FLAG_RESOURCE_HEAP FLAG_SAMPLER_HEAP FLAG_HEAP_ATOMIC64
Buffer<uint> Indices[4] : register(t3);

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Texture2D<float> image = ResourceDescriptorHeap[NonUniformResourceIndex(id)];
  SamplerState filter = SamplerDescriptorHeap[2];
  RWByteAddressBuffer bytes = ResourceDescriptorHeap[3];
  bytes.Store(0, image.SampleLevel(filter, 0, 0));
  bytes.Store(4, Indices[NonUniformResourceIndex(id)][0]);
  bytes.InterlockedAdd64(8, 1);
}
