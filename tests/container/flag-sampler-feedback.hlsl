// Writing sampler feedback requires it.
// ARGS: -T cs_6_5
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: SamplerFeedback: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 67108864, i32 4, !

FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;
Texture2D<float> Image;
SamplerState Linear;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Feedback.WriteSamplerFeedbackLevel(Image, Linear, 0.5, id);
}
