// A compute shader has derivatives from shader model 6.6.
// ARGS: -T cs_6_5
// ERROR: 12 need shader model 6.6
// ERROR: 13 need shader model 6.6
Texture2D<float4> Image;
SamplerState Point;
RWBuffer<float4> Out;

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 unused = Image.Sample(Point, id.yx);
  Out[0] = Image.Sample(Point, id.xy);
  Out[1] = ddx(float(id.x));
}
