// Loading several components from a typed UAV requires additional formats.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: TypedUAVLoadAdditionalFormats: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 8192, i32 4, !

RWTexture1D<float2> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = Out[0].yx;
}
