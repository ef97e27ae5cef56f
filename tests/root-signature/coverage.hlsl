// Each used resource must be bound whole, visibly, and by a table if it is typed or has a counter.
// ARGS: -T cs_6_0
// ERROR: 8 'typed' at t0 needs a descriptor table
// ERROR: 9 more elements than its range
// ERROR: 10 'hidden' at t8 is not in the root signature
// ERROR: 11 at t1 in space 2 is not in
// ERROR: 14 since it has a counter
Buffer<uint> typed : register(t0);
ByteAddressBuffer many[3] : register(t1);
ByteAddressBuffer hidden : register(t8);
ByteAddressBuffer elsewhere : register(t1, space2);
ByteAddressBuffer unused : register(t9);
ByteAddressBuffer endless[] : register(t10);
RWStructuredBuffer<uint> counted : register(u0);

[RootSignature("SRV(t0), DescriptorTable(SRV(t1, numDescriptors = 2), SRV(t10)), UAV(u0),"
               "SRV(t8, visibility = SHADER_VISIBILITY_PIXEL)")]
[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
    counted[counted.IncrementCounter()] =
        typed[0] + many[0].Load(0) + hidden.Load(0) + elsewhere.Load(0) + endless[i].Load(0);
}
