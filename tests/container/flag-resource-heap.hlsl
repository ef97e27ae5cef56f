// Indexing the resource heap requires it.
// ARGS: -T cs_6_6
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: ResourceDescriptorHeapIndexing: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 1073741824, i32 4, !

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    RWBuffer<uint> buffer = ResourceDescriptorHeap[0];
    buffer[id] = id;
}
