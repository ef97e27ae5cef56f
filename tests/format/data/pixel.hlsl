// The inputs and outputs of a pixel shader, with each system value and mode of interpolation.
// ARGS: -T ps_6_6 -D DEPTH=SV_Depth -D COVERAGE=SV_Coverage
// ARGS: -T ps_6_7 -D DEPTH=SV_DepthLessEqual -D COVERAGE=SV_InnerCoverage -pack-optimized
// ARGS: -T lib_6_7 -D DEPTH=SV_DepthGreaterEqual -D COVERAGE=SV_Coverage
// PINS: INTERPOLATION_NONE INTERPOLATION_CONSTANT INTERPOLATION_LINEAR INTERPOLATION_CENTROID
// PINS: INTERPOLATION_NO_PERSPECTIVE INTERPOLATION_NO_PERSPECTIVE_CENTROID INTERPOLATION_SAMPLE
// PINS: INTERPOLATION_NO_PERSPECTIVE_SAMPLE FIRST_MODEL_WITH_HELPER_LANE_WAVES
// PINS: FLAG_STENCIL_REF FLAG_INNER_COVERAGE FLAG_BARYCENTRICS
struct Pair {
  float inherited;
  nointerpolation float own;
  center float in_the_middle;
};

struct Inputs {
  sample float4 position : SV_Position;
  uint face : SV_IsFrontFace;
  float plain : TEXCOORD0;
  float beside : TEXCOORD1;
  centroid Pair pair : PAIR;
  noperspective float flat : FLAT;
  noperspective centroid float both : BOTH;
  sample float each : EACH;
  float distances[2] : SV_ClipDistance;
  uint primitive : SV_PrimitiveID;
  uint index : SV_SampleIndex;
  uint mask : COVERAGE;
  float3 weights : SV_Barycentrics;
};

struct Outputs {
  float2 colors[2] : SV_Target1;
  int id : SV_Target5;
  float depth : DEPTH;
  uint mask : SV_Coverage;
  uint stencil : SV_StencilRef;
};

[shader("pixel")]
[earlydepthstencil]
[WaveOpsIncludeHelperLanes]
Outputs main(Inputs i) {
  Outputs o;
  o.colors[0] = float2(i.beside, i.pair.own);
  o.colors[1] = float2(i.weights.y, i.distances[1]);
  o.id = i.primitive ^ i.face;
  o.depth = i.position.z;
  o.mask = i.mask;
  o.stencil = i.index;
  return o;
}

[shader("vertex")]
void empty() {}
