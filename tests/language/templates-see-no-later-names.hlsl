// Later overloads reach only calls that depend on a parameter; later using-directives reach none.
// ARGS: -T cs_6_0
// OUT: 1 2 2 2 3 5 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint kind(float2 v) { return 1; }
template <typename T> T pretend() { return (T)0; }
template <typename T> uint fixed(uint2 v) { return kind(v); }
template <typename T> uint given(T v) { return kind(v); }
template <typename T> uint made() { return kind(pretend<T>()); }
template <typename T> struct Owner { T v; uint get() { return kind(this.v); } };
uint kind(uint2 v) { return 2; }

namespace early { static const uint level = 3; uint rank(float x) { return 5; } }
namespace late { static const uint level = 4; uint rank(uint x) { return 6; } }
namespace user {
  using namespace early;
  template <typename T> uint getLevel() { return level; }
  template <typename T> uint getRank(T t) { return rank(t); }
  template <typename T> uint size() { return sizeof(half2); }
  using namespace late;
  struct half2 { uint packed; };
}

[numthreads(1, 1, 1)]
void main() {
  Owner<uint2> owner = {1, 2};
  Out[0] = fixed<int>(owner.v);
  Out[1] = given(owner.v);
  Out[2] = made<uint2>();
  Out[3] = owner.get();
  Out[4] = user::getLevel<int>();
  Out[5] = user::getRank(In[0]);
  Out[6] = user::size<int>();
}
