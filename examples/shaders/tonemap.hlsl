// Reinhard's operator, applied to the luminance so that hues stay as they are.
#include "color.hlsli"

cbuffer Settings : register(b0) {
    float exposure;
};
Texture2D<float3> Scene : register(t0);
RWTexture2D<unorm float4> Display : register(u0);

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID) {
    float3 color = Scene[pixel] * exposure;
    Display[pixel] = float4(color / (1 + luminance(color)), 1);
}
