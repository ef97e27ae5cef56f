// Double division requires the double extensions.
// ARGS: -T cs_6_0
// PINS: FLAG_DOUBLE_EXTENSIONS
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Doubles: true
// YAML-NOT: true
// YAML: DX11_1_DoubleExtensions: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 68, i32 4, !

RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = (float)((double)Out[0] / (double)Out[1] + 1.0L);
}
