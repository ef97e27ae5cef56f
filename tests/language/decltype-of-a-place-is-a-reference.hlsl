// To a template, the __decltype of an element or a swizzle is a reference, which no array can hold.
// ARGS: -T cs_6_0
// OUT: 1 2 2 1 1 0 1 0
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

static uint table[2];
static uint2 pair;
template <typename T> struct Code;
template <> struct Code<uint> { static const uint v = 1; };
template <> struct Code<__decltype(table[0])> { static const uint v = 2; };
template <typename T> struct Void { using type = void; };
template <typename T, typename = void> struct IsReference { static const uint v = 1; };
template <typename T> struct IsReference<T, typename Void<T[1]>::type> { static const uint v = 0; };
template <typename A, typename B> struct Same { static const uint v = 0; };
template <typename A> struct Same<A, A> { static const uint v = 1; };
void update(inout uint x);

[numthreads(1, 1, 1)]
void main() {
  uint plain = 0;
  Out[0] = Code<__decltype(plain)>::v;
  Out[1] = Code<__decltype((plain))>::v;
  Out[2] = Code<__decltype(pair.x)>::v;
  Out[3] = Code<__decltype(pair.x + 1u)>::v;
  Out[4] = IsReference<__decltype(table[1])>::v;
  Out[5] = IsReference<__decltype(table)>::v;
  Out[6] = Same<__decltype(update), void(inout uint)>::v;
  Out[7] = Same<__decltype(update), void(uint)>::v;
}
