// Of the partial specialisations that match, the one that all the others generalise is used.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 6 7 8 2 1 2 3 1 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename A, typename B> struct Pick { static const uint v = 1; };
template <typename A> struct Pick<A, A> { static const uint v = 2; };
template <typename T, int N, typename B> struct Pick<vector<T, N>, B> { static const uint v = 3; };
template <typename T, int N> struct Pick<vector<T, N>, T> { static const uint v = 4; };
template <typename T> struct Pick<vector<T, 2>, T> { static const uint v = 5; };
template <typename T, int N> struct Pick<vector<T, N>, vector<T, N> > { static const uint v = 6; };
template <typename T, typename B> struct Pick<const T, B> { static const uint v = 7; };
template <typename T, int N, typename B> struct Pick<const T[N], B> { static const uint v = 8; };

// A default argument repeats a parameter, and an alias stands for its pattern.
template <typename T> using Pair = vector<T, 2>;
template <typename A, typename B = A> struct Twice { static const uint v = 0; };
template <typename A> struct Twice<A, A> { static const uint v = 1; };
template <typename T> struct Twice<Pair<T> > { static const uint v = 2; };

template <typename T> struct Box {};
template <typename T> struct Bag {};
template <typename T> struct Kind;
template <template <typename> class C, typename T> struct Kind<C<T> > { static const uint v = 2; };
template <typename T> struct Kind<Box<T> >;
template <typename U> struct Kind<Box<U> > { static const uint v = 3; };

template <typename T, uint N> static const uint rank = 0;
template <typename T> static const uint rank<T, 1> = 1;
template <typename T> static const uint rank<Box<T>, 1> = 2;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Pick<int, float>::v;
  Out[1] = Pick<int, int>::v;
  Out[2] = Pick<int3, float>::v;
  Out[3] = Pick<int3, int>::v;
  Out[4] = Pick<int2, int>::v;
  Out[5] = Pick<int2, int2>::v;
  Out[6] = Pick<const int, float>::v;
  Out[7] = Pick<const int[2], float>::v;
  Out[8] = Twice<int2>::v;
  Out[9] = Twice<int3>::v;
  Out[10] = Kind<Bag<int> >::v;
  Out[11] = Kind<Box<int> >::v;
  Out[12] = rank<int, 1>;
  Out[13] = rank<Box<int>, 1>;
}
