// A wave operation before a break stays in its loop, through a condition that drivers know.
// ARGS: -T cs_6_0
// OUT: 2 2 1
// CHECK: @dx.break.cond
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(3, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint key = In[lane] / 2, peers = 0;
  while (true) {
    if (key == WaveReadLaneFirst(key)) {
      peers = WaveActiveCountBits(true);
      break;
    }
  }
  Out[lane] = peers;
}
