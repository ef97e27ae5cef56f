// A stage reaches the bindings of its own visibility, and those that all can see.
// ARGS: -T ps_6_0
// ERROR: 6 'ForVertices' at b2 is not in the root signature, or is hidden from pixel shaders
cbuffer ForAll : register(b0) { float a; }
cbuffer ForPixels : register(b1) { float b; }
cbuffer ForVertices : register(b2) { float c; }

[RootSignature("RootFlags(DENY_VERTEX_SHADER_ROOT_ACCESS), CBV(b0),"
               "CBV(b1, visibility = SHADER_VISIBILITY_PIXEL),"
               "CBV(b2, visibility = SHADER_VISIBILITY_VERTEX)")]
float4 main() : SV_Target { return a + b + c; }
