// Before 6.8 a wave size is one number, which PSV0 has as both of its bounds.
// ARGS: -T cs_6_6
// YAML: MinimumWaveLaneCount: 32
// YAML-NEXT: MaximumWaveLaneCount: 32
// CHECK: i32 11, ![[SIZE:[0-9]+]]}
// CHECK: ![[SIZE]] = !{i32 32}

[WaveSize(32)]
[numthreads(64, 1, 1)]
void main() {}
