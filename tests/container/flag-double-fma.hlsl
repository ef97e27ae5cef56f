// fma requires the double extensions.
// ARGS: -T cs_6_0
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
    double x = Out[0];
    Out[id] = (float)fma(x, x, x);
}
