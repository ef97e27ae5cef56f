// An entry of each stage, for DXC. test_reflection.py says how each NAME.refl is made from it.
// PINS: TAG_GEOMETRY TAG_DOMAIN TAG_HULL TAG_MESH TAG_AMPLIFICATION TAG_STREAM TAG_USED_COLUMNS
// PINS: GEOMETRY_INPUT GEOMETRY_VERTICES GEOMETRY_TOPOLOGY GEOMETRY_INSTANCES DOMAIN_DOMAIN
// PINS: PATCH_INPUT_POINTS HULL_OUTPUT_POINTS HULL_DOMAIN HULL_PARTITIONING HULL_PRIMITIVE
// PINS: ELEMENT_SEMANTIC ELEMENT_COMPONENT ELEMENT_SYSTEM_VALUE ELEMENT_SEMANTIC_INDICES
// PINS: ELEMENT_COLUMNS ELEMENT_FIRST_ROW ELEMENT_FIRST_COLUMN ELEMENT_PROPERTIES ENTRY_SIGNATURES
// PINS: FLAG_STENCIL_REF FLAG_INNER_COVERAGE FLAG_EARLY_ARRAY_INDEX FLAG_VIEW_ID FLAG_BARYCENTRICS
// PINS: FLAG_SHADING_RATE FLAG_MESH_DERIVATIVES FLAG_COMMAND_INFO
// PINS: RDAT_STRINGS RDAT_INDEX_ARRAYS RDAT_RESOURCE_TABLE RDAT_FUNCTION_TABLE
struct Vertex {
    float4 position : SV_Position;
    float2 uv : TexCoord3;
    min16float fog : FOG;
    nointerpolation int2 ids[2] : ID;
};
struct Point { float4 position : SV_Position; };

Texture2D<float4> Color;
SamplerState Linear;
cbuffer Frame { float4 tint; float unused; };

Vertex vertex(float3 at : POSITION, uint id : SV_VertexID, int first : SV_StartVertexLocation,
              out uint layer : SV_RenderTargetArrayIndex, out float clip : SV_ClipDistance,
              out uint rate : SV_ShadingRate) {
    layer = rate = id + first;
    clip = at.z;
    return (Vertex)at.x;
}

float4 pixel(Vertex v, bool front : SV_IsFrontFace, float3 weights : SV_Barycentrics,
             uint inner : SV_InnerCoverage, out uint stencil : SV_StencilRef,
             out float depth : SV_Depth) : SV_Target2 {
    stencil = inner;
    depth = weights.y + v.fog;
    return Color.Sample(Linear, v.uv) * tint;
}

[shader("pixel")] [earlydepthstencil]
float4 early(uint view : SV_ViewID) : SV_Target { return tint * view; }

[maxvertexcount(7)] [instance(5)]
void geometry(line Point ends[2], uint id : SV_PrimitiveID, inout PointStream<Point> first,
              inout PointStream<Point> second) {
    first.Append(ends[0]);
    second.Append(ends[id]);
    second.RestartStrip();
}

struct Factors { float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; };
Factors factors() { return (Factors)2; }

[domain("quad")] [partitioning("pow2")] [outputtopology("triangle_ccw")] [outputcontrolpoints(6)]
[patchconstantfunc("factors")]
Point hull(InputPatch<Point, 9> patch, uint i : SV_OutputControlPointID) { return patch[i]; }

[domain("isoline")]
Point domain(OutputPatch<Point, 6> patch, float edges[2] : SV_TessFactor) {
    return (Point)(patch[1].position * edges[0]);
}

struct Primitive { bool is_culled : SV_CullPrimitive; };
[numthreads(4, 2, 1)] [outputtopology("line")]
void mesh(uint i : SV_GroupIndex, out vertices Point points[8], out indices uint2 lines[8],
          out primitives Primitive primitives[8]) {
    SetMeshOutputCounts(8, 8);
    points[i].position = ddx(float(i));
    lines[i] = i;
    primitives[i].is_culled = i > 3;
}

[numthreads(3, 2, 5)]
void amplification() { DispatchMesh(1, 1, 1, (Point)0); }

struct [raypayload] Payload { float4 color : read(caller) : write(miss); };
[shader("miss")]
void miss(inout Payload payload) { payload.color = Color.SampleLevel(Linear, 0.5, 0); }
