// A member type needs no typename outside templates, whatever names its struct.
// ARGS: -T cs_6_0
// OUT: 3 2 1 5 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Identity { using type = T; };
template <typename T> using Same [[vk::ext_reference]] = typename Identity<T>::type;
struct Traits { using Index = uint; template <typename T> struct Box { T value; }; };
template <typename T> struct IsConst { static const uint v = 0; };
template <typename T> struct IsConst<const T> { static const uint v = 1; };
enum Mode : Same<Traits>::Index { FAST = 2 };
typedef uint Unary(uint);
template <typename T> struct Result;
template <typename R, typename A> struct Result<R(A)> { using type = R; };

[numthreads(1, 1, 1)]
void main() {
  Same<Traits>::Box<uint> box = {In[5]};
  Out[0] = (Same<Traits>::Index)3.5f;
  Out[1] = FAST;
  Out[2] = IsConst<const Same<Traits>::Index>::v;
  Out[3] = box.value;
  Out[4] = (Result<Unary>::type)7.5f;
}
