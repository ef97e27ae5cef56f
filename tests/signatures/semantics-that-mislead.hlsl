// Semantics that do not mean what they seem to are warned of.
// ARGS: -T vs_6_0
// WARNING: 6 the semantic 'NORMAL' is overridden by 'TEXCOORD'
// WARNING: 9 'POSITION' is not the position for the rasteriser
struct Vertex {
  float4 normal : NORMAL;
};

float4 main(Vertex vertex : TEXCOORD) : POSITION { return vertex.normal; }
