// Code before a break that uses a wave operation's result stays in the loop, where that result is uniform.
// ARGS: -T cs_6_0
// CHECK: load {{.*}}@dx.break.cond
Buffer<float> Tables[] : register(t0);
RWStructuredBuffer<uint> Index : register(u0);
RWStructuredBuffer<float> Out : register(u1);

[numthreads(32, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  uint index = Index[id];
  for (;;) {
    uint first = WaveReadLaneFirst(index);
    if (first == index) {
      Out[id] = Tables[first][id];
      break;
    }
  }
}
