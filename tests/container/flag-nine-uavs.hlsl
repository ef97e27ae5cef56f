// Each element of an array counts towards the ninth UAV slot.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Max64UAVs: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 32768, i32 4, !

RWBuffer<uint> Out[9];

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[0][id] = id;
}
