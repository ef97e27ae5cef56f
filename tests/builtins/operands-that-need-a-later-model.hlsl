// Some operands are allowed only from a later shader model on.
// ARGS: -T cs_6_6
// ERROR: 11 a texture offset must be a constant before shader model 6.7
// ERROR: 12 a comparison sampler needs shader model 6.8
Texture2D<float> Depth;
SamplerComparisonState Shadow;
RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    Out[0] = Depth.Load(0, int2(i, 0));
    Out[1] = Depth.CalculateLevelOfDetail(Shadow, i);
}
// PINS: SAMPLE_SAMPLER
