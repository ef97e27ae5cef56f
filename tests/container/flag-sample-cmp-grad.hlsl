// SampleCmpGrad has its own flag.
// ARGS: -T cs_6_8
// PINS: FLAG_SAMPLE_CMP_GRAD_OR_BIAS
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: SampleCmpWithGradientOrBias: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 146028888064, i32 4, !

Texture2D<float> Depth;
SamplerComparisonState Less;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = Depth.SampleCmpGrad(Less, 0.5, 0.5, 0.1, 0.1);
}
