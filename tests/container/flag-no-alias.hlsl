// From 6.7 on a shader with a UAV promises that none alias.
// ARGS: -T cs_6_7
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 8589934592, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = id;
}
