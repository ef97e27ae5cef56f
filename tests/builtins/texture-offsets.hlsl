// Before shader model 6.7 an offset is a constant from -8 to 7, except in a gather.
// ARGS: -T cs_6_6
// ERROR: 12 is 8, but must be from -8 to 7
// ERROR: 13 must be a constant
Texture2D<float4> Image;
SamplerState Point;
RWBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Out[0] = Image.Load(id, int2(-8, 7));
  Out[1] = Image.Load(id, int2(0, 8));
  Out[2] = Image.SampleLevel(Point, 0, 0, id.xy);
  Out[3] = Image.Gather(Point, 0, id.xy);
}
