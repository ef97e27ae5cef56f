// The features that single operations require.
// ARGS: -T cs_6_8
Texture2D<float> Depth;
SamplerComparisonState Compare;
RWBuffer<uint> Words;
RWBuffer<float> Floats;

[numthreads(1, 1, 1)]
void main() {
  uint word = Words[0];
  float real = Floats[0];
  Words[0] = WaveActiveSum(word);
  Words[1] = msad4(word, word, 0).x;
  Floats[0] = float(double(word) / double(real));
  Floats[1] = sin(min16float(real));
  Floats[2] = Depth.SampleCmpGrad(Compare, real, 0, 1, 1, word);
}
