// Each input and output needs a semantic that its stage and shader model have.
// ARGS: -T ps_6_0
// ERROR: 10 the entry's output 'main' needs a semantic
// ERROR: 11 the entry's input 'plain' needs a semantic
// ERROR: 12 the semantic 'SV_VertexID' is not an input of a pixel shader
// ERROR: 13 the semantic 'SV_Positon' is not an input of a pixel shader
// ERROR: 14 the semantic 'SV_ViewID' needs shader model 6.1
// ERROR: 15 the semantic 'COLOR' is not an output of a pixel shader
// ERROR: 16 the semantic 'SV_Position' is not an output of a pixel shader
float4 main(
    float plain,
    uint vertex : SV_VertexID,
    float4 misspelt : SV_Positon,
    uint view : SV_ViewID,
    out float4 color : COLOR,
    inout float4 position : SV_Position) {
  return color = 0;
}
