// A swizzle names up to four components that exist, in one style.
// ARGS: -T cs_6_0
// ERROR: 11 'z' is not a valid swizzle of 'float2'
// ERROR: 12 not a valid swizzle
// ERROR: 13 not a valid swizzle
// ERROR: 14 not a valid swizzle
// ERROR: 15 not a valid swizzle
// ERROR: 16 a swizzle that repeats a component
// ERROR: 17 index 2 is out of bounds for 'float2'
void f(float2 two, float2x2 m) {
  two.z;
  two.xg;
  two.xxxxx;
  m._13;
  m._m00_11;
  two.xx = 1;
  two[2];
}

[numthreads(1, 1, 1)]
void main() {}
