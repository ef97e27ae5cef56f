// From 6.8 on a wave size is a minimum, a maximum and a preference.
// ARGS: -T cs_6_8
// YAML: MinimumWaveLaneCount: 8
// YAML-NEXT: MaximumWaveLaneCount: 64
// CHECK: i32 23, ![[SIZE:[0-9]+]]}
// CHECK: ![[SIZE]] = !{i32 8, i32 64, i32 32}

[WaveSize(8, 64, 32)]
[numthreads(64, 1, 1)]
void main() {}
