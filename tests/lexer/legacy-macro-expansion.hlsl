// With -flegacy-macro-expansion the operands of ## are expanded first.
// ARGS: -T cs_6_0 -flegacy-macro-expansion
#define N 4
#define join(a, b) a##b
join(float, N)
// PP: float4
