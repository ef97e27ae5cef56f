// A minimum-precision value has its own flag.
// ARGS: -T cs_6_0
// PINS: FLAG_MIN_PRECISION
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: MinimumPrecision: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 32, i32 4, !

RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = (min16float)Out[0] * (min16float)Out[1];
}
