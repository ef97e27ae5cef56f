// DXIL allows no undefined sample index or offset, and no derivative of infinity.
// ARGS: -T cs_6_6
// ERROR: 14 a sample index is undefined
// ERROR: 15 a texture offset is undefined
// ERROR: 16 the derivative of infinity
Texture2DMS<float> Samples;
Texture2D<float> Image;
SamplerState Filter;
RWStructuredBuffer<float> Out;

[numthreads(4, 1, 1)]
void main() {
  int unset;
  Out[0] = Samples.Load(int2(0, 0), unset);
  Out[1] = Image.SampleLevel(Filter, 0, 0, int2(1, unset));
  Out[2] = ddx(1.#INF);
}
