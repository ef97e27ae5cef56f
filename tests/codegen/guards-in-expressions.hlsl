// A division or a cbuffer read after &&, || or a short `if` stays behind its test.
// ARGS: -T cs_6_0
// CHECK: br i1
// CHECK: urem
// CHECK: br i1
// CHECK: sdiv
// CHECK: br i1
// CHECK: call %dx.types.CBufRet.i32
// CHECK: br i1
// CHECK: udiv
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer C : register(b0) { uint limit; }

[numthreads(1, 1, 1)]
void main() {
  uint x = In[0], n = In[1];
  Out[0] = n && x % n;
  Out[1] = !In[2] || int(x) / int(n) > 2;
  Out[2] = x > 3 && x < limit;
  if (n > 1) x /= n;
  Out[3] = x;
}
