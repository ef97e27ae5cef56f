// A system value must be written whole. A render target or a user's output need not be.
// ARGS: -T vs_6_0
// ERROR: 5 not every component of the output 'SV_Position' is written
struct Vertex {
  float4 position : SV_Position;
  float2 uv : UV;
};

Vertex main(float3 a : A) {
  Vertex v;
  v.position.xyz = a;
  return v;
}
