// Names are found through qualifiers, `using`, and the namespaces of a call's arguments.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

namespace integers { uint kind(int) { return 1; } }
namespace floats { uint kind(float) { return 2; } }
namespace outer { namespace inner { static const uint three = 3; uint get(); } }
namespace shapes {
  struct Box { uint side; };
  uint area(Box box) { return box.side * box.side; }
}
uint outer::inner::get() { return three; }
static const uint three = 7;
using namespace integers;
using namespace floats;
using outer::inner::get;

[numthreads(1, 1, 1)]
void main() {
  shapes::Box box = { In[2] };
  uint three = 0;
  Out[0] = kind(1);
  Out[1] = kind(1.0);
  Out[2] = get();
  Out[3] = area(box);
  Out[4] = ::three + three;
}
