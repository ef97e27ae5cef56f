// A 64-bit atomic on a typed resource has its own flag.
// ARGS: -T cs_6_6
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Int64Ops: true
// YAML-NOT: true
// YAML: AtomicInt64OnTypedResource: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 135266304, i32 4, !

RWBuffer<uint64_t> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    InterlockedAdd(Out[0], (uint64_t)id);
}
