// An explicit specialisation after its instance was used is an error; it must not be dropped silently.
// ARGS: -T cs_6_0
// ERROR: 8 'Size' is specialised after it was instantiated
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Size { static const uint v = 1; };
static const uint early = Size<uint>::v;
template <> struct Size<uint> { static const uint v = 2; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Size<uint>::v;
}
