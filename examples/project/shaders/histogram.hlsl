// Counts the pixels of a picture by their brightest channel: first in each group, then in all.
static const uint BIN_COUNT = 64;

Texture2D<float4> Picture;
RWStructuredBuffer<uint> Bins;

groupshared uint counts[BIN_COUNT];

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
    counts[lane] = 0;
    GroupMemoryBarrierWithGroupSync();

    uint2 size;
    Picture.GetDimensions(size.x, size.y);
    if (all(pixel < size)) {
        uint3 color = round(Picture[pixel].rgb * 255);
        uint bin = max(color.r, max(color.g, color.b)) * BIN_COUNT / 256;
        InterlockedAdd(counts[bin], 1);
    }
    GroupMemoryBarrierWithGroupSync();

    InterlockedAdd(Bins[lane], counts[lane]);
}
