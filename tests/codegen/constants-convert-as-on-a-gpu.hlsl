// Floats out of range clamp when they become integers, and shift counts are masked.
// ARGS: -T cs_6_0
// OUT: 0 0xffffffff 0x7fffffff 0x80000000 2 0xffffffff
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float low = -3.5f, high = 1e20f;
  uint count = 33;
  Out[0] = (uint)low;
  Out[1] = (uint)high;
  Out[2] = (int)high;
  Out[3] = (int)-high;
  Out[4] = In[1] << count;
  Out[5] = -(int)In[2] >> count >> 31;
}
