// A call finds the functions beside the bases, template arguments and owners of its arguments' types.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 1 6
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

namespace a { struct Base {}; template <typename T> uint ofBase(T t) { return 1; } }
namespace b { struct Item { uint x; }; template <typename T> uint ofItem(T t) { return 2; } }
namespace c { template <typename T> struct Shell {}; template <typename T> uint ofShell(T t) { return 3; } }
namespace d { struct Owner { enum Mode { ON }; }; uint ofMode(Owner::Mode m) { return 4; } }
namespace e { interface Face {}; template <typename T> uint ofFace(T t) { return 6; } }
struct Middle : a::Base, e::Face {};
struct Leaf : Middle {};
template <typename T> struct Box {};
template <template <typename> class C> struct Holds {};

// The better overload is found only through the base.
template <typename T> uint rank(T t) { return 0; }
namespace b { template <typename T> uint rank(Box<T> t) { return 5; } }

// A later overload in a namespace that has nothing to do with the argument stays out of sight.
uint late(a::Base t, float x) { return 1; }
template <typename T> uint callLate(T t) { return late(t, 1u); }
uint late(a::Base t, uint x) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  Leaf leaf;
  Box<Box<b::Item[2]> > box;
  Holds<c::Shell> holds;
  a::Base base;
  Out[0] = ofBase(leaf);
  Out[1] = ofItem(box);
  Out[2] = ofShell(holds);
  Out[3] = ofMode(d::Owner::ON);
  Out[4] = rank(box);
  Out[5] = callLate(base);
  Out[6] = ofFace(leaf);
}
