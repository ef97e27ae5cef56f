// A vertex has no quad and no render target. Code that nothing needs may still ask for them.
// ARGS: -T vs_6_6
// ERROR: 12 derivatives, as in ddx or Sample, cannot be used in a vertex shader
// ERROR: 13 'quadOp' cannot be used in a vertex shader
// ERROR: 14 'discard' cannot be used in a vertex shader
// ERROR: 15 'renderTargetGetSampleCount' cannot be used in a vertex shader
Texture2D<float> Image;
SamplerState Filter;

float main(float a : A) : B {
  float unused = ddy(a);
  a = Image.Sample(Filter, a);
  a = QuadReadAcrossX(a);
  if (a > 1) discard;
  return a + GetRenderTargetSampleCount();
}
