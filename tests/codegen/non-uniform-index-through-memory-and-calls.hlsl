// NonUniformResourceIndex reaches a handle through any computation, and marks no other.
// ARGS: -T cs_6_0
// CHECK: createHandle(i32 57, i8 0, i32 1, i32 %{{[0-9]+}}, i1 true)
// CHECK: createHandle(i32 57, i8 0, i32 1, i32 %{{[0-9]+}}, i1 true)
// CHECK: createHandle(i32 57, i8 0, i32 1, i32 %{{[0-9]+}}, i1 true)
// CHECK: createHandle(i32 57, i8 0, i32 1, i32 %{{[0-9]+}}, i1 true)
// CHECK: createHandle(i32 57, i8 0, i32 1, i32 %{{[0-9]+}}, i1 false)
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
Buffer<uint> Many[] : register(t1);
struct Pair { Buffer<uint> first, second; };

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Out[0] = Many[min(NonUniformResourceIndex(id), 5) / In[1]][0];
  uint slots[8] = (uint[8])0;
  slots[In[2]] = NonUniformResourceIndex(id + 1);
  Out[1] = Many[slots[In[3]]][0];
  Pair pairs[2] = {Many[1], Many[2], Many[3], Many[4]};
  Out[2] = pairs[NonUniformResourceIndex(id & 1)].second[0];
  Buffer<uint> chosen = Many[NonUniformResourceIndex(6)];
  if (id > 3) chosen = Many[NonUniformResourceIndex(7)];
  Out[3] = chosen[0];
  Out[4] = Many[In[4]][0];
}
