// Each kind of texture fills the operands that it has, and leaves the others undefined.
// ARGS: -T cs_6_7
Texture1DArray<float> Lines;
Texture3D<float> Volume;
TextureCubeArray<float> Cubes;
Texture2DMSArray<float> Samples;
RWTexture2DMS<float> Written;
Texture2D<uint64_t> Raw;
Texture2D<float> Image;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
SamplerState Point;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  // CHECK: @dx.op.textureLoad.f32({{.*}}, i32 3, i32 1, i32 2, i32 undef, i32 4, i32 undef, i32 undef)
  Out.Store(0, Lines.Load(int3(1, 2, 3), 4));
  // CHECK: @dx.op.sampleLevel.f32({{.*}}, float undef, i32 1, i32 2, i32 3, float 4.0
  Out.Store(4, Volume.SampleLevel(Point, 0, 4, int3(1, 2, 3)));
  // CHECK: @dx.op.sampleGrad.f32({{.*}}, i32 undef, i32 undef, i32 undef, {{.*}}, float 5.000000e+00)
  Out.Store(8, Cubes.SampleGrad(Point, 0, 1, 2, 5));
  // CHECK: @dx.op.textureLoad.f32({{.*}}, i32 4, i32 1, i32 2, i32 3, i32 undef, i32 undef, i32 undef)
  // CHECK: @dx.op.textureStoreSample.f32({{.*}}, i32 5, i32 6, i32 undef, {{.*}}, i8 15, i32 7)
  Written.sample[7][uint2(5, 6)] = Samples.sample[4][uint3(1, 2, 3)];
  // CHECK: @dx.op.texture2DMSGetSamplePosition({{.*}}, i32 2)
  Out.Store(12, Samples.GetSamplePosition(2));
  // CHECK: [[SIZES:%[0-9]+]] = call {{.*}} @dx.op.getDimensions({{.*}}, i32 undef)
  // CHECK: extractvalue %dx.types.Dimensions [[SIZES]], 3
  uint width, height, count;
  Written.GetDimensions(width, height, count);
  Out.Store(20, count);
  // CHECK: @dx.op.textureGatherRaw.i64({{.*}}, i32 1, i32 2)
  Out.Store(24, Raw.GatherRaw(Point, 0, int2(1, 2)).w);
  // CHECK: @dx.op.writeSamplerFeedbackLevel({{.*}}, float undef, float undef, float 3.0
  Feedback.WriteSamplerFeedbackLevel(Image, Point, 0, 3);
}
