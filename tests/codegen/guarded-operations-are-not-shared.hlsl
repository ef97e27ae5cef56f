// What two branches both divide, read from a cbuffer or take from an array of descriptors is not
// moved up to where they part, since a third path does none of it.
// ARGS: -T cs_6_6
// CHECK-LABEL: define void @main
// CHECK-NOT: {{udiv|srem|cbufferLoad|FromHeap|i32 13, i1 false}}
// CHECK: br i1
// CHECK: {{udiv}}
// CHECK: ret void
// CHECK: {{udiv}}
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer C : register(b0) { uint scale; }
Buffer<uint> Many[8] : register(t10);

uint guarded(uint x, uint n) {
  Buffer<uint> heap = ResourceDescriptorHeap[4];
  return x / n + int(x) % int(n) + scale + heap[0] + Many[3][0];
}

[numthreads(1, 1, 1)]
void main() {
  uint x = In[0], n = In[1];
  if (n == 3) Out[1] = guarded(x, n);
  else if (n > 7) Out[2] = guarded(x, n);
}
