// Only an input itself can be evaluated.
// ARGS: -T ps_6_0
// ERROR: 4 'EvaluateAttributeCentroid' needs an input of a pixel shader
float main(float a : A) : SV_Target { return EvaluateAttributeCentroid(a * 2); }
