// A 64-bit atomic on group-shared memory has its own flag.
// ARGS: -T cs_6_6
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Int64Ops: true
// YAML-NOT: true
// YAML: AtomicInt64OnGroupShared: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 269484032, i32 4, !

groupshared uint64_t total;
RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    uint64_t before;
    InterlockedAdd(total, (uint64_t)id, before);
    Out[id] = (uint)before;
}
