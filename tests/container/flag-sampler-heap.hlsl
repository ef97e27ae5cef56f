// Indexing the sampler heap requires it.
// ARGS: -T cs_6_6
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: SamplerDescriptorHeapIndexing: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 2147483648, i32 4, !

Texture2D<float> Image;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    SamplerState state = SamplerDescriptorHeap[0];
    Out[id] = Image.SampleLevel(state, 0.5, 0);
}
