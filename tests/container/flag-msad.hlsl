// msad4 requires the shader extensions.
// ARGS: -T cs_6_0
// PINS: FLAG_MSAD
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: DX11_1_ShaderExtensions: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 128, i32 4, !

RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = msad4(Out[0], uint2(Out[1], Out[2]), 0).x;
}
