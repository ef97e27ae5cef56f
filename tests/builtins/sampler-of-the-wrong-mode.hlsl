// A comparison takes a comparison sampler, and plain sampling a plain one.
// ARGS: -T cs_6_0
// ERROR: 11 should be SamplerComparisonState
// ERROR: 12 should be SamplerState
Texture2D<float> Image;
SamplerState Plain;
SamplerComparisonState Comparing;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Image.SampleCmpLevelZero(Plain, 0, 0);
  Image.SampleLevel(Comparing, 0, 0);
}
