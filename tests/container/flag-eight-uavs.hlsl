// Eight UAV slots need no flag.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 4, !

RWBuffer<uint> Out[8];

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[7][id] = id;
}
