// A raw buffer has a module flag and no feature.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 16, i32 4, !

RWByteAddressBuffer Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out.Store(4 * id, id);
}
