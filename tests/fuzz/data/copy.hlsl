// The shader that the runner's fuzzers run. Most pipelines of the tests bind its one buffer.
RWStructuredBuffer<uint> Out : register(u0);

[RootSignature("DescriptorTable(UAV(u0)), StaticSampler(s0)")]
[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    Out[i] = Out[1 - i];
}
