// The templates of DXC's built-in headers are there with no -I.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 2 3 1 7 8
#include <type_traits>
#include <vector_utils>
#include <enable_if>
#include <dx/linalg.h>
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
using namespace hlsl;

_Static_assert(is_arithmetic<half>::value && is_arithmetic<uint64_t>::value, "");
_Static_assert(!is_arithmetic<bool>::value && !is_arithmetic<float2>::value, "");
_Static_assert(is_arithmetic_vector<float2>::value && !is_arithmetic_vector<bool2>::value, "");
_Static_assert(is_vector<float1>::value && !is_vector<float2x2>::value, "");
_Static_assert(hlsl::is_same<strip_vector_type<int3>::type, int>::value, "");

template <typename T> typename enable_if<is_signed<T>::value, uint>::type pick(T x) { return 7; }
template <typename T> typename enable_if<!is_signed<T>::value, uint>::type pick(T x) { return 8; }

[numthreads(1, 1, 1)]
void main() {
    uint4 whole = {In[1], In[2], In[3], In[4]};
    uint2 middle = slice<1, 2>(whole);
    Out[0] = middle.x;
    Out[1] = middle.y;
    Out[2] = slice<3>(whole).x;
    Out[3] = pick(int(whole.x));
    Out[4] = pick(whole.x);
}
