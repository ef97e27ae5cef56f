// A texel offset that is no constant requires advanced texture operations.
// ARGS: -T cs_6_7
// PINS: FLAG_ADVANCED_TEXTURE_OPS
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: AdvancedTextureOps: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 25769803776, i32 4, !

Texture2D<float> Image;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = Image.Load(int3(4, 4, 0), int2(id, 0));
}
