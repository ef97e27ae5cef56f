// An unknown name is reported with the nearest known one.
// ARGS: -T cs_6_0
// ERROR: 11 did you mean 'radius'?
// ERROR: 12 no member named 'intensty' in 'Light'; did you mean 'intensity'?
// ERROR: 13 did you mean 'gamma'?
// ERROR: 14 did you mean 'saturate'?
struct Light { float intensity; };
namespace colour { static const float gamma = 2.2; }

float f(Light light, float radius) {
  float a = raduis;
  float b = light.intensty;
  float c = colour::Gamma;
  return saturat(a + b + c);
}

[numthreads(1, 1, 1)]
void main() {}
