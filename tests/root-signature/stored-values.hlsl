// RTS0 holds each setting, and the defaults of the others.
// ARGS: -T rootsig_1_1 -E RS
#define RS "rootflags(allow_stream_output), RootConstants(num32BitConstants = 5, b2, space = 3)," \
           "DescriptorTable(UAV(u4, numDescriptors = unbounded, flags = DATA_VOLATILE))," \
           "StaticSampler(s6, minLOD = 1.5f),"
// YAML: Version: 2
// YAML: NumRootParameters: 2
// YAML: Num32BitValues: 5
// YAML-NEXT: RegisterSpace: 3
// YAML-NEXT: ShaderRegister: 2
// YAML: NumDescriptors: -1
// YAML-NEXT: BaseShaderRegister: 4
// YAML-NEXT: RegisterSpace: 0
// YAML-NEXT: OffsetInDescriptorsFromTableStart: 4294967295
// YAML-NEXT: DATA_VOLATILE: true
// YAML: Filter: Anisotropic
// YAML: MaxAnisotropy: 16
// YAML: MinLOD: 1.5
// YAML: ShaderRegister: 6
// YAML: AllowStreamOutput: true
