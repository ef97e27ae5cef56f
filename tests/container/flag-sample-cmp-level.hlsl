// SampleCmpLevel requires advanced texture operations.
// ARGS: -T cs_6_7
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: AdvancedTextureOps: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 25769803776, i32 4, !

Texture2D<float> Depth;
SamplerComparisonState Less;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = Depth.SampleCmpLevel(Less, 0.5, 0.5, id);
}
