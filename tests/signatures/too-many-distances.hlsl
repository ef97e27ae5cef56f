// Clip and cull distances share two rows, and no vector is split between them.
// ARGS: -T ps_6_0
// ARGS: -T ps_6_0 -pack-optimized
// ERROR: 7 there is no room for 'SV_CullDistance0': clip and cull distances share two rows
void main(float3 a : SV_ClipDistance0,
          float3 b : SV_ClipDistance1,
          float2 c : SV_CullDistance) {}
