// Counts the pixels of an image by their brightness.
#include "color.hlsli"

static const uint BIN_COUNT = 64;

Texture2D<float3> Image : register(t0);
RWStructuredBuffer<uint> Bins : register(u0);

groupshared uint counts[BIN_COUNT];

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
    counts[lane] = 0;
    GroupMemoryBarrierWithGroupSync();
    InterlockedAdd(counts[uint(saturate(luminance(Image[pixel])) * (BIN_COUNT - 1))], 1);
    GroupMemoryBarrierWithGroupSync();
    InterlockedAdd(Bins[lane], counts[lane]);
}
