// Evaluating needs an interpolated input, and reading at a vertex one that is not.
// ARGS: -T ps_6_1
// ERROR: 8 SV_Position cannot be evaluated
// ERROR: 9 'FLAT' cannot be evaluated, since it is not interpolated
// ERROR: 10 'SMOOTH' must be nointerpolation to be read at a vertex
float main(float4 position : SV_Position, nointerpolation float flat : FLAT, float smooth : SMOOTH)
    : SV_Target {
  float sum = EvaluateAttributeAtSample(position.x, 1);
  sum += EvaluateAttributeSnapped(flat, 1);
  return sum + GetAttributeAtVertex(smooth, 0);
}
