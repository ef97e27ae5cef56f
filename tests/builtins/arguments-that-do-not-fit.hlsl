// A call that fits no overload says which argument is wrong, also where it is never reached.
// ARGS: -T cs_6_0
// ERROR: 22 argument 1 is 'float2', but should be a vector of 3
// ERROR: 23 argument 2 is 'float2x2', but should be a vector
// ERROR: 24 no overload takes 2 arguments
// ERROR: 25 should be a 32-bit number
// ERROR: 26 should be a 32- or 64-bit integer
// ERROR: 27 should be SamplerState
// ERROR: 28 no member named 'Store'
// ERROR: 29 takes no template arguments
// ERROR: 30 should hold only numbers
// ERROR: 31 should be numbers
// ERROR: 32 should be 'uint2'
// ERROR: 33 no member named 'sample'
// ERROR: 34 has no subscript operator
Texture2D<float4> Image;
SamplerComparisonState Less;
RWByteAddressBuffer Out;
groupshared float real;

void unreached(float2 pair, float2x2 square, bool flag) {
  cross(pair, pair);
  max(pair, square);
  lerp(pair, pair);
  asuint(flag);
  InterlockedAdd(real, 1);
  Image.SampleLevel(Less, pair, 0);
  Image.Store(0, 1);
  Image.Load<float>(0);
  Out.Load<Texture2D<float> >(0);
  Out.Store(0, Image);
  Image[0];
  Image.sample[0][pair];
  Out[0];
}

[numthreads(1, 1, 1)]
void main() {}
