// A type is found through bases, aliases, using-directives and the scope of an out-of-line method.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 6
RWStructuredBuffer<uint> Out : register(u0);
namespace outer {
namespace inner { typedef uint Word; }
struct Base { typedef uint Unit; };
}
namespace outer { uint reopened() { return (inner::Word)1.5; } }

struct Derived : outer::Base {
    uint inherited() { return (Unit)2.5; }
    uint apart();
};
uint Derived::apart() { return (Unit)3.5; }
typedef Derived Alias;

template <typename T> uint dependent() { return (typename T::Unit)6.5; }

[numthreads(1, 1, 1)]
void main() {
    Derived d;
    Out[0] = outer::reopened();
    Out[1] = d.inherited();
    Out[2] = d.apart();
    Out[3] = (::Alias::Unit)4.5;
    using namespace outer::inner;
    Out[4] = (Word)5.5;
    Out[5] = dependent<Derived>();
}
