// A multisampled UAV requires writable MSAA textures.
// ARGS: -T cs_6_7
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: AdvancedTextureOps: true
// YAML-NOT: true
// YAML: WriteableMSAATextures: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 60129542144, i32 4, !

RWTexture2DMS<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out.sample[1][uint2(id, 0)] = 1;
}
