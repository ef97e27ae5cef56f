// The JSON gives the target, the thread group, the required features and the group-shared bytes.
// ARGS: -T cs_6_8
// ARGS: -T cs_6_8 -Qstrip_reflect
// JSON: "target": "cs_6_8",
// JSON-NEXT: "hash": "{{[0-9a-f]+}}",
// JSON: "name": "main",
// JSON-NEXT: "stage": "compute",
// JSON-NEXT: "threads": [
// JSON-NEXT: 8,
// JSON-NEXT: 4,
// JSON-NEXT: 2
// JSON: "min": 16,
// JSON-NEXT: "max": 64,
// JSON-NEXT: "preferred": 32
// JSON: "featureFlags": 16384,
// JSON: "Wave level operations"
// JSON: "groupSharedBytes": 256,
// JSON-NEXT: "rootSignature": "{{.*}}UAV(u0
// JSON: "name": "Out",
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint values[64];

[RootSignature("UAV(u0)")]
[WaveSize(16, 64, 32)]
[numthreads(8, 4, 2)]
void main(uint lane : SV_GroupIndex) {
    values[lane] = WaveActiveSum(lane);
    GroupMemoryBarrierWithGroupSync();
    Out[lane] = values[63 - lane];
}
