// A template's template parameter matches only an instance with as many arguments.
// ARGS: -T cs_6_0
// OUT: 1 2 0 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Count { static const uint v = 0; };
template <template <typename> class C, typename A> struct Count<C<A> > { static const uint v = 1; };
template <template <typename, typename> class C, typename A, typename B>
struct Count<C<A, B> > { static const uint v = 2; };
template <typename A> struct One {};
template <typename A, typename B = int> struct Two {};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Count<One<int> >::v;
  Out[1] = Count<Two<int> >::v;
  Out[2] = Count<float4>::v;
  Out[3] = Count<Buffer<float> >::v;
}
