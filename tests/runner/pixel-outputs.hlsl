// ARGS: -T ps_6_0
// Each output reaches its own buffer, in that buffer's format.
struct Outputs {
    float2 color : SV_Target0;
    int label : SV_Target2;
    float depth : SV_Depth;
    uint coverage : SV_Coverage;
};

Outputs main(float4 at : SV_Position, nointerpolation int label : LABEL) {
    Outputs outputs = {at.xy, -label, at.x / 2, label & 1};
    return outputs;
}
