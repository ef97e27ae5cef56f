// The most specific of a template's specialisations is used.
// ARGS: -T cs_6_0
// OUT: 1 3 10 1 0 120 1 2 4
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Size { static const uint value = 1; };
template <typename T, int N> struct Size<vector<T, N> > { static const uint value = N; };
template <typename T, int N> struct Size<T[N]> { static const uint value = N * Size<T>::value; };
template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <uint N> struct Factorial { static const uint value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const uint value = 1; };
template <typename T> uint tag() { return 1; }
template <> uint tag<float>() { return 2; }
template <typename T> struct Holder { uint tag() { return 3; } };
template <> uint Holder<int>::tag() { return 4; }

[numthreads(1, 1, 1)]
void main() {
  Holder<int> holder;
  Out[0] = Size<int>::value;
  Out[1] = Size<int3>::value;
  Out[2] = Size<int2[5]>::value;
  Out[3] = Same<float2, vector<float, 2> >::value;
  Out[4] = Same<int, uint>::value;
  Out[5] = Factorial<5>::value;
  Out[6] = tag<int>();
  Out[7] = tag<float>();
  Out[8] = holder.tag();
}
