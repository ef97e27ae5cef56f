// Every kind of buffer that has no texel.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6
// PINS: CLASS_CBUFFER KIND_CBUFFER KIND_TBUFFER KIND_RAW_BUFFER KIND_STRUCTURED_BUFFER
// PINS: TAG_STRIDE TAG_FLAGS PROPERTY_ALIGNMENT_SHIFT PROPERTY_COMPARISON_OR_COUNTER FLAG_RAW_BUFFERS
struct Pair {
  float3 position;
  uint id;
};
cbuffer Block : register(b2, space1) { uint2 first, unused; };
tbuffer Texels : register(t4) { uint spare, second; };
ConstantBuffer<Pair> Pairs[3] : register(b5);
ByteAddressBuffer Bytes : register(t0);
StructuredBuffer<Pair> Structs : register(t1);
RWStructuredBuffer<uint2> Plain : register(u1);
RWStructuredBuffer<uint> Counted : register(u2);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out.Store4(0, uint4(first.y, second, Pairs[1].id, Bytes.Load(0)));
  Out.Store3(16, uint3(Structs[0].id, Plain[0].x, Counted.IncrementCounter()));
}
