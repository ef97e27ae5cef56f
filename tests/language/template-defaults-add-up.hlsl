// Each declaration of a template may give more defaults, and its name alone takes them all.
// ARGS: -T cs_6_0
// OUT: 4 8 12 3 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename A, typename B, typename C = vector<B, 3> > struct S;
template <typename P, typename Q = P, typename R> struct S;
template <typename T = uint, typename U, typename V> struct S {
  static const uint first = sizeof(T), third = sizeof(V);
};
template <typename T> T three();
template <typename T = uint> T three() { return 3; }

template <typename T> struct IsDefault { static const uint v = 0; };
template <> struct IsDefault<S<> > { static const uint v = 1; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = S<>::first;
  Out[1] = S<uint2, uint>::first;
  Out[2] = S<>::third;
  Out[3] = three();
  Out[4] = IsDefault<S>::v;
}
