// sizeof and __decltype want only a type: they need no body, object or definition.
// ARGS: -T cs_6_0
// OUT: 12 8 4 5 7 6 1 3 9 0
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> T pretend() { return T::missing; }
struct Tile { uint2 size; static const uint side = 6; using Index = uint; static uint nowhere; };
struct Copy : __decltype(pretend<Tile>()) { __decltype(Tile::size.x) area; };
uint second(uint a, __decltype(a) b) { return b; }
template <typename T> struct Const { static const uint v = 0; };
template <typename T> struct Const<const T> { static const uint v = 1; };
using Index = __decltype(pretend<Tile>())::Index;
template <typename T> struct Broken { typename T::missing field; };
template <typename T> uint next(T t, typename __decltype(t)::Index i) { return i + 1; }

[numthreads(1, 1, 1)]
void main() {
  Copy copy = {1, 2, In[5]};
  Out[0] = sizeof(pretend<float3>());
  Out[1] = sizeof(Tile::size + 1);
  Out[2] = sizeof(Tile::nowhere);
  Out[3] = copy.area;
  Out[4] = second(1, In[7]);
  Out[5] = __decltype(copy)::side;
  Out[6] = Const<__decltype(Tile::side)>::v;
  Out[7] = (__decltype(copy)::Index)3.5f;
  Out[8] = next(copy, (Index)8);
  Out[9] = Const<__decltype(pretend<Broken<int> >())>::v;
}
