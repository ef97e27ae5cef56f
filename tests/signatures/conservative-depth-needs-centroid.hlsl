// A bounded depth is compared with that of a position inside the primitive.
// ARGS: -T ps_6_0
// ERROR: 4 with 'SV_DepthGreaterEqual', 'SV_Position' must be 'centroid' or 'sample'
float main(float4 position : SV_Position) : SV_DepthGreaterEqual { return position.z; }
