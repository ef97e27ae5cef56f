// An inout parameter is copied back even if the function never assigns it.
// ARGS: -T cs_6_0
// OUT: 1 0x40000000
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static uint level;
void raiseBehindIt(inout uint copy) { level = 5; }
void leave(inout int whole) {}

[numthreads(1, 1, 1)]
void main() {
  level = In[1];
  raiseBehindIt(level);
  Out[0] = level;
  float part = In[5] * 0.5f;
  leave(part);
  Out[1] = asuint(part);
}
