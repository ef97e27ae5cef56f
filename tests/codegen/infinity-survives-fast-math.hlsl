// Arithmetic on an infinity is not undefined.
// ARGS: -T cs_6_0
// OUT: 1 0x7f800000
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float far = asfloat(0x7f800000), near = In[3];
  Out[0] = near < far * 2;
  Out[1] = asuint(far + near);
}
