// Storing several components requires no additional formats.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 4, !

RWBuffer<float4> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = id;
}
