// A choice between literals keeps their meaning, and needs no 64-bit type.
// ARGS: -T cs_6_0
// OUT: 0x7fffffff 0xfffffffe 0x3f800000 0x3fc00000 0xffffffff 1
// CHECK-NOT: 64-Bit integer
// CHECK-NOT: Double-precision
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  bool yes = In[1] == 1;
  Out[0] = (yes ? 0xffffffff : 0) >> 1;
  Out[1] = (yes ? -4 : 2) / 2;
  float quotient = (yes ? 3 : 5) / 2;
  Out[2] = asuint(quotient);
  float product = (yes ? 3 : 5) * 0.5;
  Out[3] = asuint(product);
  Out[4] = yes ? -1 : 0xfffffffe;
  Out[5] = (yes ? -1 : 1) < 0;
}
