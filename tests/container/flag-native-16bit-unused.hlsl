// Enabling 16-bit types requires nothing until one is used.
// ARGS: -T cs_6_2 -enable-16bit-types
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 8388608, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = id;
}
