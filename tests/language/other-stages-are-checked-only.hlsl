// Functions of other stages may stand beside the entry.
// ARGS: -T cs_6_0
// OUT: 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Vertex { float4 position : SV_Position; };

[maxvertexcount(3)]
void geometry(triangle Vertex corners[3], inout TriangleStream<Vertex> stream) {
  stream.Append(corners[0]);
  stream.RestartStrip();
}
Vertex hull(InputPatch<Vertex, 3> patch, uint i : SV_OutputControlPointID) { return patch[i]; }
float4 pixel(Vertex vertex) : SV_Target {
  if (vertex.position.x < 0)
    discard;
  return ddx(vertex.position);
}

[numthreads(1, 1, 1)]
void main() { Out[0] = In[1]; }
