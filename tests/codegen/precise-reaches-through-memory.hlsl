// What is stored where a precise value is read from is precise too. Other arithmetic stays fast.
// ARGS: -T cs_6_0
// OUT: 0 0 4
// CHECK: fadd float
// CHECK-NOT: fast
// CHECK: fsub float
// CHECK-NOT: fast
// CHECK: fadd float
// CHECK-NOT: fast
// CHECK: fsub float
// CHECK: fmul fast
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared float shared_values[8];

[numthreads(1, 1, 1)]
void main() {
    float large = In[1] * 100000000, one = In[1], two = In[2];
    float local_values[8];
    local_values[In[3]] = (large + one) - large;
    shared_values[In[4]] = (large + two) - large;
    GroupMemoryBarrierWithGroupSync();
    precise float from_local = local_values[In[1] + 2], from_shared = shared_values[In[2] + 2];
    Out[0] = from_local;
    Out[1] = from_shared;
    Out[2] = two * two;
}
