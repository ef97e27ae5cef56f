// A clamped sample requires tiled resources.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: TiledResources: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 4096, i32 4, !

Texture2D<float> Image;
SamplerState Linear;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = Image.SampleGrad(Linear, 0.5, 0.1, 0.1, 0, 2.0);
}
