// f32tof16 rounds to zero, so only an infinity becomes one (functional specification, 3.2.2).
// ARGS: -T cs_6_0
// OUT: 0x3c00 0xbc00 0x7bff 0xfbff 0x7c00 1 0x8000 0x3c01
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

static const uint inputs[] = {
  0x3f801fff, 0xbf801fff, // just short of the half after 1
  0x49742400, 0xc77ff000, // a million, and -65520
  0x7f800000,
  0x33ffffff, 0xb37fffff, // just short of two denormal steps, and of one
  0x3f802000,
};

[numthreads(8, 1, 1)]
void main(uint id : SV_DispatchThreadID) { Out[id] = f32tof16(asfloat(inputs[In[id]])); }
