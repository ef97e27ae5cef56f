// Each early return of an entry is a `ret` of its own, so a driver needs no loop to break out of.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -Zi -Qembed_debug
// OUT: 0 11 112 0 104 105
// CHECK-COUNT-3: ret void
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(6, 1, 1)]
void main(uint i : SV_GroupIndex) {
  uint sum = i;
  if (i < In[4]) {
    if (In[i] % 3 == 0) return;
    Out[i] = sum += 10;
    if (In[i] == 1) return;
  }
  Out[i] = sum + 100;
}
