// A qualifier applies only to the types and declarations that it has a meaning for.
// ARGS: -T cs_6_0
// ERROR: 11 apply to matrices
// ERROR: 12 apply to floats
// ERROR: 13 apply to writable resources
// ERROR: 14 a groupshared variable cannot have the type
// ERROR: 15 'uniform' is not a valid modifier for a field
// ERROR: 17 'const' is not a valid modifier for an output parameter
// ERROR: 18 not a valid modifier for a local variable
// ERROR: 19 cannot have a semantic
row_major float4 notMatrix;
unorm int notFloat;
globallycoherent Texture2D notWritable;
groupshared Texture2D notData;
struct S { uniform float field; };

void f(const out float result) {
  groupshared float local;
  float marked : COLOR;
}

[numthreads(1, 1, 1)]
void main() {}
