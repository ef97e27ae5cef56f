// One horizontal pass of a box blur. Each group loads its part of a row once.
#ifndef RADIUS
#define RADIUS 4
#endif

static const int GROUP_SIZE = 64;

Texture2D<float4> Source : register(t0);
RWTexture2D<float4> Blurred : register(u0);

groupshared float4 row[GROUP_SIZE + 2 * RADIUS];

[RootSignature("DescriptorTable(SRV(t0), UAV(u0))")]
[numthreads(GROUP_SIZE, 1, 1)]
void main(uint2 pixel : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
    int width, height;
    Source.GetDimensions(width, height);
    int first = int(pixel.x - lane) - RADIUS;
    for (int i = lane; i < GROUP_SIZE + 2 * RADIUS; i += GROUP_SIZE)
        row[i] = Source[uint2(clamp(first + i, 0, width - 1), pixel.y)];
    GroupMemoryBarrierWithGroupSync();

    float4 sum = 0;
    [unroll] for (int tap = 0; tap <= 2 * RADIUS; tap++)
        sum += row[lane + tap];
    Blurred[pixel] = sum / (2 * RADIUS + 1);
}
