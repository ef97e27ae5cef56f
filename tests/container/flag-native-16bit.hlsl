// With 16-bit types the same module bit means native precision.
// ARGS: -T cs_6_2 -enable-16bit-types
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: NativeLowPrecision: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 8388640, i32 4, !

RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = (half)Out[0] * (half)Out[1];
}
