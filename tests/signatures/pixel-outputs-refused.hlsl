// There are eight render targets of one row each, and one depth.
// ARGS: -T ps_6_0
// ERROR: 8 the index of 'SV_Target' is 8, but may be at most 7
// ERROR: 9 'SV_Target' must fit in one row, but has 2
// ERROR: 11 a pixel shader can have only one depth output
// ERROR: 12 'SV_Coverage' must be a 'uint'
struct Outputs {
  float4 colors[2] : SV_Target7;
  float2x2 pair : SV_Target0;
  float depth : SV_Depth;
  float bound : SV_DepthLessEqual;
  min16uint mask : SV_Coverage;
};

Outputs main() { return (Outputs)0; }
