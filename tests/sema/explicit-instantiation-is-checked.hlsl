// An explicit instantiation checks a function, or every member of a struct that is no template.
// ARGS: -T cs_6_0
// ERROR: 10 'size' is not a valid swizzle
// ERROR: 11 'inner' is not a valid swizzle
// ERROR: 14 'count' is not a valid swizzle
// ERROR: 17 no function template matches the instantiation
// ERROR: 18 unknown type name 'Missing'
template <typename T> struct S {
  T value;
  uint get() { return value.size; }
  struct Inner { uint get(T t) { return t.inner; } };
  template <typename U> uint unused() { return U::nothing; }
};
template <typename T> uint f(T t) { return t.count; }
template struct S<int>;
template uint f(float);
template uint f<int>(int, int);
template struct Missing<int>;
[numthreads(1, 1, 1)] void main() {}
