// What is accepted here beyond DXC still fails a substitution, so that traits give DXC's answers.
// ARGS: -T cs_6_0
// OUT: 1 0 0 1 0 1 0 1 0 1 0 1 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> T pretend();
template <typename T> struct Void { using type = void; };
#define TRAIT(Name, ...) \
  template <typename T, typename = void> struct Name { static const uint v = 0; }; \
  template <typename T> struct Name<T, typename Void<__VA_ARGS__ >::type> { static const uint v = 1; };

template <typename T> void takePair(vector<T, 2> v);
struct Field { int x; static void fill(out uint x); };
struct Static { static const int x = 1; };
struct Undefined;
TRAIT(IsPair, __decltype(takePair(pretend<T>())))
TRAIT(HasStaticX, __decltype(T::x))
TRAIT(HasX, __decltype(pretend<T>().x))
TRAIT(IsResult, __decltype(pretend<T>()))
TRAIT(IsLarge, int[sizeof(T) > 4])
TRAIT(Fills, __decltype(T::fill(pretend<uint>())))

[numthreads(1, 1, 1)]
void main() {
  Out[0] = IsPair<int2>::v;
  Out[1] = IsPair<int3>::v;
  Out[2] = HasStaticX<Field>::v;
  Out[3] = HasStaticX<Static>::v;
  Out[4] = HasX<float>::v;
  Out[5] = HasX<float2>::v;
  Out[6] = IsResult<int[2]>::v;
  Out[7] = IsResult<Undefined>::v;
  Out[8] = IsLarge<int>::v;
  Out[9] = IsLarge<int2>::v;
  Out[10] = Fills<Static>::v;
  Out[11] = Fills<Field>::v;
  Out[12] = HasX<Field>::v;
}
