// Loops are unrolled, however heavy, where a texture offset must become a constant, and only those.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -Od
// CHECK-COUNT-9: call {{.*}} @dx.op.textureLoad
// CHECK-NOT: call {{.*}} @dx.op.textureLoad
Texture2D<float4> Image;
RWBuffer<float4> Sums;
float4 tap(uint at, uint mip, int2 offset) { return Image.Load(int3(at, 0, mip), offset); }

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  for (uint mip = 0; mip < 12; mip++) {
    float4 sum = 0;
    for (int y = -1; y <= 1; y++)
      for (int x = -1; x <= 1; x++)
        sum += sin(exp(tap(lane, mip, int2(x, y))) * cos(sum)) / (1 + sqrt(sum));
    Sums[mip] = sum;
  }
}
