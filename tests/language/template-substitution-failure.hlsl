// A function template whose signature cannot be made is passed over.
// ARGS: -T cs_6_0
// OUT: 4 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <bool B, typename T> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { using type = T; };
template <typename T> typename EnableIf<sizeof(T) == 4, uint>::type width(T) { return 4; }
template <typename T> typename EnableIf<sizeof(T) == 8, uint>::type width(T) { return 8; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = width(In[0]);
  Out[1] = width(uint2(1, 2));
}
