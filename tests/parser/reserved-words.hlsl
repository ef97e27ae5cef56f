// C++'s other keywords are refused by name, and so are those of a later HLSL.
// ARGS: -T cs_6_0 -HV 2016
// ERROR: 8 'long' is a reserved word
// ERROR: 9 'union' is a reserved word
// ERROR: 10 'enum' needs HLSL 2017
// ERROR: 11 'template' needs HLSL 2021
// ERROR: 12 bit-fields need HLSL 2021
long wide;
union Either { int a; float b; };
enum Colour { RED };
template <typename T> T same(T x) { return x; }
struct Packed { uint low : 4; };
