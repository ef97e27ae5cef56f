// A name in a template is not captured by a later declaration, nor by a base that is a parameter.
// ARGS: -T cs_6_0
// OUT: 1 2 5 7
RWStructuredBuffer<uint> Out : register(u0);

static const uint level = 1;
uint source() { return 2; }
namespace inner {
  template <typename T> uint get() { return level; }
  static const uint level = 9;
}
struct Base {
  uint source() { return 7; }
  uint abs() { return 8; }
};
template <typename T> struct Derived : T {
  uint global() { return source(); }
  uint intrinsic(int x) { return abs(x); }
  uint inherited() { return this.source(); }
};

[numthreads(1, 1, 1)]
void main() {
  Derived<Base> derived;
  Out[0] = inner::get<int>();
  Out[1] = derived.global();
  Out[2] = derived.intrinsic(-5);
  Out[3] = derived.inherited();
}
