// A prefix sum in three passes. sum_groups sums within each group of values, and then within the
// totals of those groups. add_totals gives each group the sum of all those before it.
static const uint GROUP_SIZE = 64;

cbuffer Settings { uint count; };
RWStructuredBuffer<uint> Values;
RWStructuredBuffer<uint> Totals;

groupshared uint sums[GROUP_SIZE];

[numthreads(GROUP_SIZE, 1, 1)]
void sum_groups(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex, uint group : SV_GroupID) {
    uint sum = id < count ? Values[id] : 0;
    for (uint distance = 1; distance < GROUP_SIZE; distance *= 2) {
        sums[lane] = sum;
        GroupMemoryBarrierWithGroupSync();
        if (lane >= distance)
            sum += sums[lane - distance];
        GroupMemoryBarrierWithGroupSync();
    }
    if (id < count)
        Values[id] = sum;
    if (lane == GROUP_SIZE - 1)
        Totals[group] = sum;
}

[numthreads(GROUP_SIZE, 1, 1)]
void add_totals(uint id : SV_DispatchThreadID, uint group : SV_GroupID) {
    if (group > 0 && id < count)
        Values[id] += Totals[group - 1];
}
