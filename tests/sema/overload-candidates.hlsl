// A call that no overload fits, or that two fit alike, lists the candidates.
// ARGS: -T cs_6_0
// NOTE: 9 the candidate 'void take(float3)' cannot take a 'float2' as argument 1
// NOTE: 10 does not take 1 argument
// NOTE: 11 one candidate is 'void tie(int)'
// NOTE: 12 one candidate is 'void tie(uint)'
// ERROR: 15 no matching function for the call to 'take(float2)'
// ERROR: 16 is ambiguous
void take(float3 v) {}
void take(int a, int b) {}
void tie(int) {}
void tie(uint) {}

void f(float2 two) {
  take(two);
  tie(1);
}

[numthreads(1, 1, 1)]
void main() {}
