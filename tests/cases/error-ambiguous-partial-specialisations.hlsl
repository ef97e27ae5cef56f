// An instance that two partial specialisations match, neither more specialised, is an error.
// ARGS: -T cs_6_0
// ERROR: 12 two specialisations match 'Pick<int, int>'
RWStructuredBuffer<uint> Out : register(u0);

template <typename A, typename B> struct Pick { static const uint v = 0; };
template <typename B> struct Pick<int, B> { static const uint v = 1; };
template <typename A> struct Pick<A, int> { static const uint v = 2; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Pick<int, int>::v;
}
