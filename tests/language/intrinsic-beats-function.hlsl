// An intrinsic that fits is taken before a function of its name, but not before a method.
// ARGS: -T cs_6_0
// OUT: 2 70 71 72
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Pair { uint a, b; };
uint max(uint a, uint b) { return 69; }
uint max(Pair pair) { return 70; }
namespace own { uint min(uint a, uint b) { return 71; } }
struct Picker {
  uint min(uint a, uint b) { return 72; }
  uint pick() { return min(1u, 2u); }
};

[numthreads(1, 1, 1)]
void main() {
  Picker picker;
  Out[0] = max(In[1], In[2]);
  Out[1] = max((Pair)0);
  Out[2] = own::min(1u, 2u);
  Out[3] = picker.pick();
}
