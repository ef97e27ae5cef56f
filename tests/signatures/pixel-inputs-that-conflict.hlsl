// Some inputs exclude each other.
// ARGS: -T ps_6_1
// ERROR: 7 'SV_Coverage' and 'SV_InnerCoverage' cannot both be inputs
// ERROR: 9 exactly one must be 'noperspective'
void main(
    uint mask : SV_Coverage,
    uint inner : SV_InnerCoverage,
    float3 center_weights : SV_Barycentrics0,
    centroid float3 centroid_weights : SV_Barycentrics1) {}
