// A narrower pattern is the more specialised only if it repeats the other's condition.
// ARGS: -T cs_6_0
// ERROR: 13 two specialisations match
template <bool B> struct If {};
template <> struct If<true> { using type = void; };
template <typename T, typename = void> struct S {};
template <typename T> struct S<T, typename If<(sizeof(T) > 4)>::type> {};
template <typename T> struct S<vector<T, 2>, typename If<(sizeof(vector<T, 2>) > 4)>::type> {};
template <typename T> struct S<vector<T, 3>, typename If<(sizeof(T) == 4)>::type> {};
[numthreads(1, 1, 1)] void main() {
  S<float4> general;
  S<float2> repeated;
  S<float3> different;
}
