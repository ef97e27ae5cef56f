// A type stays const through a member typedef and an alias template.
// ARGS: -T cs_6_0
// OUT: 1 1 0 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct IsConst { static const uint v = 0; };
template <typename T> struct IsConst<const T> { static const uint v = 1; };
template <typename T> struct Identity { using type = T; };
template <typename T> struct AddConst { using type = typename Identity<const T>::type; };
template <typename T> using Constant = const T;

[numthreads(1, 1, 1)]
void main() {
  Constant<uint> length = 1;
  uint array[length] = {1};
  Out[0] = IsConst<AddConst<int>::type>::v;
  Out[1] = IsConst<Constant<int> >::v;
  Out[2] = IsConst<Identity<int>::type>::v;
  Out[3] = array[0];
}
