// PSV0 lists cbuffers, samplers, SRVs and UAVs in that order, each with its type and range.
// ARGS: -T cs_6_6 -E Blur
// YAML: NumThreadsX: 8
// YAML-NEXT: NumThreadsY: 4
// YAML-NEXT: NumThreadsZ: 2
// YAML-NEXT: EntryName: Blur
// YAML: Type: CBV
// YAML: Type: Sampler
// YAML: Type: SRVTyped
// YAML-NEXT: Space: 1
// YAML-NEXT: LowerBound: 2
// YAML-NEXT: UpperBound: 4
// YAML-NEXT: Kind: Texture2D
// YAML: Type: SRVRaw
// YAML: Type: UAVStructuredWithCounter
// YAML: UsedByAtomic64: false
// YAML: Type: UAVRaw
// YAML: UsedByAtomic64: true

AppendStructuredBuffer<float> Out;
RWByteAddressBuffer Total;
Texture2D<float> Images[3] : register(t2, space1);
ByteAddressBuffer Levels;
SamplerState Linear;
float2 place;

[numthreads(8, 4, 2)]
void Blur() {
    Out.Append(Images[1].SampleLevel(Linear, place, Levels.Load(0)));
    Total.InterlockedAdd64(0, 1ull);
}
