// Braces after a number's name are no state block, to be passed over.
// ARGS: -T cs_6_0
// ERROR: 6 an initialiser in braces needs '='
// ERROR: 7 an initialiser in braces needs '='
// ERROR: 10 an initialiser in braces needs '='
static const uint k{5};
struct S { uint field{1}; };
SamplerState linearSampler { Filter = MIN_MAG_MIP_LINEAR; };
[numthreads(1, 1, 1)] void main() {
  float2 zero{};
}
