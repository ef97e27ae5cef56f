// The validator accepts -res-may-alias only if the module has some flag, so it gets an inert one.
// ARGS: -T cs_6_7 -res-may-alias
// PINS: FLAG_EARLY_DEPTH
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 8, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = id;
}
