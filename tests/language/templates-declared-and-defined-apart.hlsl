// A variable template may use itself, and a definition may spell its types otherwise than the declaration.
// ARGS: -T cs_6_0
// OUT: 120 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <uint N> static const uint factorial = N * factorial<N - 1>;
template <> static const uint factorial<0> = 1;

template <typename T> using Pair = vector<T, 2>;
template <typename T> T second(Pair<T> pair);
template <typename T> T second(vector<T, 2> pair) { return pair.y; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = factorial<5>;
  Out[1] = second(uint2(In[1], In[2]));
}
