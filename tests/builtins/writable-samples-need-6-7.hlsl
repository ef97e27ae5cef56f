// A writable multisampled texture needs shader model 6.7 even where it is only read.
// ARGS: -T cs_6_6
// ERROR: 9 needs shader model 6.7
RWTexture2DMS<uint> Samples;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Out.Store(0, Samples[id.xy]);
}
