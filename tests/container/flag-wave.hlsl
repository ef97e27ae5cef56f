// A wave operation requires wave operations.
// ARGS: -T cs_6_0
// PINS: FLAG_WAVE_OPS
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: WaveOps: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 524288, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = WaveActiveSum(id);
}
