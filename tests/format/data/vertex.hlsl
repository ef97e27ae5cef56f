// The inputs and outputs of a vertex shader, with each system value that it can have.
// ARGS: -T vs_6_0 -validator-version 1.6
// ARGS: -T vs_6_0 -validator-version 1.7 -pack-optimized
// ARGS: -T vs_6_8 -enable-16bit-types
// PINS: ENTRY_SIGNATURES ROW_COMPONENTS TAG_INDEXED_COLUMNS TAG_USED_COLUMNS
// PINS: FLAG_EARLY_ARRAY_INDEX FLAG_SHADING_RATE FLAG_VIEW_ID FLAG_COMMAND_INFO
// PINS: FIRST_VALIDATOR_WITH_SHARED_SEMANTICS
struct Bone {
  min16uint index;
  float2x3 spin;
};

struct Inputs {
  float4 position : SV_Position;
  Bone bones[2] : BONE1;
  float2 uv[3] : TEXCOORD;
  unorm float shade : TEXCOORD3;
  bool is_lit : LIT;
  uint vertex : SV_VertexID;
  uint instance : sv_instanceid;
#if __SHADER_TARGET_MINOR >= 8
  uint view : SV_ViewID;
  int first_vertex : SV_StartVertexLocation;
  uint first_instance : SV_StartInstanceLocation;
#endif
};

struct Outputs {
  uint layer : SV_RenderTargetArrayIndex;
  float2 clip : SV_ClipDistance;
  row_major float2x3 spin : SPIN;
  float4 position : SV_Position;
  min16int number : SV_InstanceID;
  float cull : SV_CullDistance1;
  uint viewport : SV_ViewportArrayIndex;
#if __SHADER_TARGET_MINOR >= 8
  uint rate : SV_ShadingRate;
#endif
};

RWByteAddressBuffer Log;

Outputs main(Inputs i, inout min16float weight : WEIGHT) {
  Outputs o;
  o.layer = i.instance;
  o.clip = i.uv[i.vertex].y;
  o.spin = i.bones[1].spin;
  o.position = i.position;
  o.number = i.bones[0].index;
  o.cull = i.shade;
  o.viewport = i.is_lit;
#if __SHADER_TARGET_MINOR >= 8
  o.rate = i.view + i.first_vertex + i.first_instance;
#endif
  Log.Store(0, 1);
  return o;
}
