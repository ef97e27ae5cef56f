// A mask that cannot see the sign makes a signed shift a plain one, and one that can does not.
// ARGS: -T cs_6_0
// OUT: 64 15 63
// CHECK-NOT: ashr
// CHECK: bufferStore
// CHECK-NOT: ashr
// CHECK: bufferStore
// CHECK: ashr
StructuredBuffer<int> In : register(t0);
RWStructuredBuffer<int> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  int negative = -In[3];
  Out[0] = ((negative >> 2) & 1) << 6;
  Out[1] = (negative >> 28) & 15;
  Out[2] = (negative >> 27) & 63;
}
