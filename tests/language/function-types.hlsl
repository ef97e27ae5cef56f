// The type of a function is written as R(A, B), or taken from a function's name.
// ARGS: -T cs_6_0
// OUT: 0 1 2 3 1 1 0 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Arity { static const uint n = 0; };
template <typename R> struct Arity<R()> { static const uint n = 1; };
template <typename R, typename A> struct Arity<R(A)> { static const uint n = 2; using Argument = A; };
template <typename R, typename A> struct Arity<R(A, A)> { static const uint n = 3; };
template <typename A, typename B> struct Same { static const uint v = 0; };
template <typename A> struct Same<A, A> { static const uint v = 1; };
float add(int a, const int b) { return a + b; }
using Adder = float(int first, int second);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Arity<float(int, uint)>::n;
  Out[1] = Arity<void(void)>::n;
  Out[2] = Arity<vector<int, 2>(float)>::n;
  Out[3] = Arity<__decltype(add)>::n;
  Out[4] = Same<Adder, __decltype(add)>::v;
  Out[5] = Same<int(), int(void)>::v;
  Out[6] = Same<int(int), int(uint)>::v;
  Out[7] = sizeof(Arity<void(int2)>::Argument);
}
