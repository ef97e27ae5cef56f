// With 16-bit types min16float is half, whose specialisation is used if both have one.
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 1 3 5
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Code;
template <> struct Code<half> { static const uint v = 1; };
template <> struct Code<min16float> { static const uint v = 2; };
template <> struct Code<min16uint> { static const uint v = 4; };
template <> struct Code<uint16_t> { static const uint v = 3; };
template <> struct Code<min16int> { static const uint v = 5; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Code<half>::v;
  Out[1] = Code<uint16_t>::v;
  Out[2] = Code<min16int>::v;
}
