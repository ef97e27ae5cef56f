// An error in an instance names each instantiation that led to it.
// ARGS: -T cs_6_0
// ERROR: 6 'z' is not a valid swizzle of 'float2'
// NOTE: 7 in the instantiation of 'third<vector<float, 2> >'
// NOTE: 11 in the instantiation of 'outer<vector<float, 2> >'
template <typename T> T third(T value) { return value.z; }
template <typename T> T outer(T value) { return third(value); }

void f(float2 two, float3 three) {
  outer(three);
  outer(two);
}

[numthreads(1, 1, 1)]
void main() {}
