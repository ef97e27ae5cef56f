// A member of a cbuffer in a namespace has a global name too, which any global hides.
// ARGS: -T cs_6_0
// OUT: 0 1 1 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

namespace camera { cbuffer View : register(b0) { uint nearZ, farZ; } }
namespace light { cbuffer Lamp : register(b1) { uint nearZ; } }
namespace camera { uint get() { return nearZ; } }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = camera::get();
  Out[1] = farZ;
  Out[2] = camera::farZ;
  const uint nearZ = 7;
  Out[3] = nearZ;
}
