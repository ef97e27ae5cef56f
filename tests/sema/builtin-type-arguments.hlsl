// The arguments of built-in templates are checked, as are the options that a type needs.
// ARGS: -T cs_6_0
// ERROR: 10 must be from 1 to 4, not 5
// ERROR: 11 must hold scalars
// ERROR: 12 fits in four 32-bit values
// ERROR: 13 must hold numbers
// ERROR: 14 must hold a struct
// ERROR: 15 needs -enable-16bit-types
struct Bound { Texture2D image; };
vector<float, 5> tooLong;
matrix<float2, 2, 2> nested;
Buffer<double4> tooWide;
StructuredBuffer<Bound> bound;
ConstantBuffer<float4> notStruct;
uint16_t narrow;

[numthreads(1, 1, 1)]
void main() {}
