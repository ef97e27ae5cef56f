// What the target's shader model lacks is an error at the call.
// ARGS: -T cs_6_4
// ERROR: 12 needs shader model 6.6
// ERROR: 13 cannot filter a texture of 'uint'
// ERROR: 14 needs -enable-16bit-types
Texture2D<uint> Image;
SamplerState Point;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Out.InterlockedAdd64(0, 1);
  Out.Store(0, Image.SampleLevel(Point, 0, 0));
  Out.Store(4, dot2add(id.x, id.y, 1));
}
