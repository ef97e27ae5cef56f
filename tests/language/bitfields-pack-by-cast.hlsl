// A cast between one number and a struct sees the integer that holds the bit-fields.
// ARGS: -T cs_6_0
// OUT: 1 5 41 0xffffffff 0x7a
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Packed { uint low : 3; int high : 4; };

[numthreads(1, 1, 1)]
void main() {
  Packed packed = (Packed)In[41];
  Out[0] = packed.low;
  Out[1] = packed.high;
  Out[2] = (uint)packed;
  packed.high = 15;
  Out[3] = packed.high;
  packed.low++;
  Out[4] = (uint)packed;
}
