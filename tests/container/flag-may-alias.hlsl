// -res-may-alias withholds the promise that no UAVs alias.
// ARGS: -T cs_6_7 -res-may-alias
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 16, i32 4, !

RWStructuredBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = id;
}
