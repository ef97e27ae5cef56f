// Checking, folding and running give one value for min and max of a NaN, on either side.
// ARGS: -T cs_6_0
// OUT: 5 5 5 5 5 5 5 5 5 5 5 5 0x7fc00000 0x7fc00000
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
template <uint N> struct Number { static const uint value = N; };
static const float NaN = 0.0f / 0.0f;

#define THREE_WAYS(at, formula) { \
    static const float x = NaN; Out[at] = Number<uint(formula)>::value; } { \
    float x = NaN; Out[at + 1] = formula; } { \
    precise float x = asfloat(0x7fc00000 + In[0]); Out[at + 2] = formula; }

[numthreads(1, 1, 1)]
void main() {
  THREE_WAYS(0, max(x, 5.0f))
  THREE_WAYS(3, max(5.0f, x))
  THREE_WAYS(6, min(x, 5.0f))
  THREE_WAYS(9, min(5.0f, x))
  Out[12] = Number<asuint(NaN)>::value;
  Out[13] = asuint(NaN);
}
