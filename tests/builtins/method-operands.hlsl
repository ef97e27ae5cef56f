// A gather names its channel, Consume reads at the lowered count, and an index can be non-uniform.
// ARGS: -T cs_6_5
Texture2D<float4> Images[4];
SamplerState Point;
SamplerComparisonState Less;
ConsumeStructuredBuffer<float> Queue;
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
RWBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  // CHECK: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 %{{[0-9]+}}, i1 true)
  Texture2D<float4> image = Images[NonUniformResourceIndex(id)];
  Out[0] = image.GatherBlue(Point, 0);       // CHECK: textureGather.f32({{.*}}, i32 2)
  Out[1] = image.GatherAlpha(Point, 0);      // CHECK: textureGather.f32({{.*}}, i32 3)
  Out[2] = image.GatherCmpGreen(Less, 0, 5); // CHECK: textureGatherCmp.f32({{.*}}, i32 1, float 5.0
  Out[3] = image.GatherCmpBlue(Less, 0, 5);  // CHECK: textureGatherCmp.f32({{.*}}, i32 2, float 5.0
  Out[4] = image.GatherCmpAlpha(Less, 0, 5); // CHECK: textureGatherCmp.f32({{.*}}, i32 3, float 5.0

  // CHECK: [[AT:%[0-9]+]] = call i32 @dx.op.bufferUpdateCounter({{.*}}, i8 -1)
  // CHECK: @dx.op.rawBufferLoad.f32({{.*}}, i32 [[AT]], i32 0,
  Out[5] = Queue.Consume();

  // CHECK: @dx.op.writeSamplerFeedbackGrad({{.*}}, float 2.000000e+00, float undef, float 3.000000e+00)
  Feedback.WriteSamplerFeedbackGrad(image, Point, 0, 1, 2, 3);
}
