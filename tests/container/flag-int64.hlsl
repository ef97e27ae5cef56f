// 64-bit arithmetic requires 64-bit integers.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Int64Ops: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 1048576, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = (uint)((uint64_t)Out[0] * Out[1] >> 32);
}
