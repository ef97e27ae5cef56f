// The arguments of a specialisation are sought where it is written, and its members in the template's namespace.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Key {};
typedef uint T;
namespace lib {
  struct Key {};
  static const uint base = 1;
  template <typename T, typename U = void> struct Code { static const uint v = base; };
}
template <> struct lib::Code<::Key> { static const T v = base + 1; uint get(); };
template <typename U> struct lib::Code<::Key, U[1]> { static const T v = base + 2; };
uint lib::Code<::Key>::get() { return 4; }

[numthreads(1, 1, 1)]
void main() {
  lib::Code<Key> code;
  Out[0] = lib::Code<lib::Key>::v;
  Out[1] = lib::Code<Key>::v;
  Out[2] = lib::Code<Key, int[1]>::v;
  Out[3] = code.get();
}
