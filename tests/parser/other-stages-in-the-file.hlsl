// The functions of other stages may share a file with a compute shader.
// ARGS: -T cs_6_6
// OUT: 1
RWStructuredBuffer<uint> Out : register(u0);
struct Vertex { nointerpolation float4 position : SV_Position; };
struct [raypayload] Hit { float distance : read(caller) : write(caller, miss); };

[maxvertexcount(3)]
void geometry(triangle Vertex corners[3], inout TriangleStream<Vertex> stream) {}

[outputtopology("triangle")] [numthreads(1, 1, 1)]
void mesh(out indices uint3 triangles[1], out vertices Vertex corners[3], in payload Hit hit) {}

float4 pixel([[vk::location(0)]] centroid float2 uv : TEXCOORD0) : SV_Target {
    if (uv.x < 0)
        discard;
    return uv.xyxy;
}

[numthreads(1, 1, 1)]
void main() {
    Out[0] = 1;
}
