// Of two templates that match, one must be the more specialised.
// ARGS: -T cs_6_0
// ERROR: 14 two specialisations match 'S<vector<float, 3>, void>'
// ERROR: 15 is ambiguous
template <bool B> struct If {};
template <> struct If<true> { using type = void; };
template <typename T, typename = void> struct S {};
template <typename T> struct S<T, typename If<(sizeof(T) > 4)>::type> {};
template <typename T> struct S<T, typename If<(sizeof(T) > 8)>::type> {};
template <typename T> void f(T a, vector<T, 2> b, float c) {}
template <typename T, typename U> void f(T a, vector<float, 2> b, U c) {}
[numthreads(1, 1, 1)] void main() {
  S<float2> one;
  S<float3> both;
  f(1.0f, float2(1, 2), 1.0f);
}
