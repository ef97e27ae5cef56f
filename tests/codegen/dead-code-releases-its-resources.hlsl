// A resource is dropped when only dead code reads it, however that comes to be dead.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings
// CHECK-NOT: ; Dead
// CHECK: define void
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
Buffer<uint> DeadBound, DeadSum, DeadArray, DeadShared, DeadFlag, DeadBlend, DeadProduct;
groupshared uint writeOnly;

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  bool flag;
  uint unused = 0, neverRead[8];
  for (uint i = 0; i < In[lane]; i++) {
    if (In[i] > 3)
      flag = false;
    Out[i] = 0;
  }
  for (uint j = 0; j < DeadBound[0]; j++)
    unused += DeadSum[j];
  neverRead[lane] = DeadArray[0];
  writeOnly = DeadShared[0];
  if (flag)
    Out[0] = DeadFlag[0];
  Out[1] = lerp((float)DeadBlend[0], (float)In[1], 1.0) + DeadProduct[0] * 0.0;
}
