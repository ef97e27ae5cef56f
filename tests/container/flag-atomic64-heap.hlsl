// A 64-bit atomic on a resource from the heap has its own flag.
// ARGS: -T cs_6_6
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Int64Ops: true
// YAML-NOT: true
// YAML: ResourceDescriptorHeapIndexing: true
// YAML-NOT: true
// YAML: AtomicInt64OnHeapResource: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 5369757696, i32 4, !

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    RWByteAddressBuffer buffer = ResourceDescriptorHeap[0];
    buffer.InterlockedAdd64(0, (uint64_t)id);
}
