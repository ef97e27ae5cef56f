// A template may be an argument: given, defaulted, passed on, deduced or matched by a specialisation.
// ARGS: -T cs_6_0
// OUT: 4 8 16 7 1 0
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
template <class T> struct One { T a; };
template <class T> struct Two { T a, b; };
template <template <class> class Box = One> struct Holder { Box<uint> box; };
template <template <class> class Box> struct Twice { Holder<Box> first, second; };
template <template <class> class Box> struct IsTwo { static const uint value = 0; };
template <> struct IsTwo<Two> { static const uint value = 1; };
template <template <class> class Box, class T> T first(Box<T> box) { return box.a; }

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Out[0] = sizeof(Holder<>);
  Out[1] = sizeof(Holder<Two>);
  Out[2] = sizeof(Twice<Two>);
  Two<uint> two = {In[7], 9};
  Out[3] = first(two);
  Out[4] = IsTwo<Two>::value;
  Out[5] = IsTwo<One>::value;
}
