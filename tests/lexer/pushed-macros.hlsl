// push_macro keeps a stack for each name, also of names that are not defined.
// ARGS: -T cs_6_0
// OUT: 3 2 1 5 1
// WARNING: 20 macro 'N' is restored here, but not by DXC
// WARNING: 22 macro 'N' is restored here
// WARNING: 26 macro 'F' is restored here
// WARNING: 32 macro 'N' was not pushed
// WARNING: 33 expected a macro's name
RWStructuredBuffer<uint> Out : register(u0);

#define POP_N _Pragma("pop_macro(\"N\")")
#define N 1
[numthreads(1, 1, 1)] void main() {
#pragma push_macro("N")
#define N 2
#pragma push_macro("N")
#pragma push_macro("F")
#define N 3
    Out[0] = N;
    POP_N
    Out[1] = N;
#pragma pop_macro("N")
    Out[2] = N;
#define F(x) x + 1
    Out[3] = F(4);
#pragma pop_macro("F")
#ifdef F
#error F stays
#endif
#pragma push_macro("N")
#pragma pop_macro("N")
#pragma pop_macro("N")
#pragma push_macro(N)
    Out[4] = N;
}
