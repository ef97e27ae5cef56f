// What only one branch needs is computed there, but nothing enters a loop, and a lane's neighbours
// get the operand of a wave operation.
// ARGS: -T cs_6_0
// OUT: 4 9 3
// CHECK-NOT: Sqrt
// CHECK: Countbits
// CHECK: br i1
// CHECK: Sqrt
// CHECK: Umin
// CHECK: phi
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint root = sqrt(In[16]), least = min(In[3], 9), bits = countbits(In[7]);
  if (In[1]) Out[0] = root;
  for (uint i = 0; i < In[3]; i++) Out[1] += least;
  if (In[2]) Out[2] = WaveReadLaneFirst(bits);
}
