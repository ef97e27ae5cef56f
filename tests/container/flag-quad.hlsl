// A quad operation counts as a wave operation.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: WaveOps: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 524288, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = QuadReadAcrossX(id);
}
