// Blurs the rows of a picture and writes them as columns, so that a second pass completes the blur.
static const int MAX_RADIUS = 16;

cbuffer Settings {
    float3 tint;
    int radius;
};
Texture2D<float4> Source;
RWTexture2D<float4> Target;

// Each group loads its part of a row once.
groupshared float3 row[GROUP_SIZE + 2 * MAX_RADIUS];

int source_width() {
    uint2 size;
    Source.GetDimensions(size.x, size.y);
    return size.x;
}

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint2 pixel : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
    int width = source_width(), first = int(pixel.x - lane) - radius;
    for (int i = lane; i < GROUP_SIZE + 2 * radius; i += GROUP_SIZE)
        row[i] = Source[uint2(clamp(first + i, 0, width - 1), pixel.y)].rgb;
    GroupMemoryBarrierWithGroupSync();

    float3 sum = 0;
    for (int tap = 0; tap <= 2 * radius; tap++)
        sum += row[lane + tap];
    if (int(pixel.x) < width)
        Target[pixel.yx] = float4(tint * sum / (2 * radius + 1), 1);
}
