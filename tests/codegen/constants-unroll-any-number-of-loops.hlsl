// Offsets unroll the loops that they depend on, however many or long those are, and no others. A
// warning of an attempt that was thrown away is not shown.
// ARGS: -T cs_6_0
// WARNING: none
// CHECK-COUNT-128: call {{.*}}textureLoad.f32
// CHECK-COUNT-300: call {{.*}}textureLoad.i32
// CHECK-COUNT-2: call {{.*}}sampleLevel.f32
// CHECK-NOT: call {{.*}}sampleLevel
Texture2D<float> Image;
Texture2D<uint> Words;
SamplerState Point;
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  float sum = 0;
  for (int a = 0; a < 2; a++)
  for (int b = 0; b < 2; b++)
  for (int c = 0; c < 2; c++)
  for (int d = 0; d < 2; d++)
  for (int e = 0; e < 2; e++)
  for (int f = 0; f < 2; f++)
  for (int g = 0; g < 2; g++)
    sum += Image.Load(int3(sum, 0, 0), int2(a + b + c + d, e + f + g));
  for (int i = 0; i < 300; i++)
    sum += Words.Load(int3(i, 0, 0), int2(i & 7, 0));
  for (int x = 0; x < 2; x++) {
    [unroll] for (int k = 0; k < (x + 1) * (x + 1); k += x + 1) Out[k + 1] = sum;
    for (int many = 0; many < 60000; many++)
      sum += Image.SampleLevel(Point, sum, 0, int2(x, 0));
  }
  Out[0] = sum;
}
