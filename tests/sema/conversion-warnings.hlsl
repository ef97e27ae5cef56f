// An implicit conversion that drops lanes or bits is warned of; a cast or a constant is not.
// ARGS: -T cs_6_0
// WARNING: 7 implicit truncation of 'float4' to 'float3' [-Wconversion]
// WARNING: 8 from larger type 'double' to smaller type 'float'
// WARNING: 9 changes 1.5 to 1 [-Wliteral-conversion]
void f(float4 four, double wide) {
  float3 three = four;
  float narrow = wide;
  int whole = 1.5;
  float3 cast = (float3)four;
  min16float constant = 2.0f;
  int exact = 2.0;
  float2 built = float2(wide, 1);
}

[numthreads(1, 1, 1)]
void main() {}
