// A stored value and a coordinate must have been written.
// ARGS: -T cs_6_0 -Wno-uninitialized
// ERROR: 14 a value stored to a UAV is undefined
// ERROR: 15 a value stored to a UAV is undefined
// ERROR: 16 a coordinate or index is undefined
Texture2D<float4> Image;
RWTexture2D<float2> Typed;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint2 half_set;
  half_set.x = id.x;
  Out.Store2(0, half_set);
  Typed[id.xy] = asfloat(half_set);
  Out.Store(8, Image[half_set].x);
}
