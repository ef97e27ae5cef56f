// An alias whose expression failed once fails each time that it is tried.
// ARGS: -T cs_6_0
// OUT: 0 0 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> T pretend();
template <typename T> using Measured = __decltype(pretend<T>().size, (void)0);
template <typename T, typename = void> struct First { static const uint v = 0; };
template <typename T> struct First<T, Measured<T> > { static const uint v = 1; };
template <typename T, typename = void> struct Second { static const uint v = 0; };
template <typename T> struct Second<T, Measured<T> > { static const uint v = 1; };
struct Bare {};
struct Sized { uint size; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = First<Bare>::v;
  Out[1] = Second<Bare>::v;
  Out[2] = Second<Sized>::v;
}
