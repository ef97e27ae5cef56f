// A vector, a matrix or an object among the arguments brings the global functions into sight.
// ARGS: -T cs_6_0
// OUT: 2 1 3 4 5 6
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint kind(float3 v) { return 2; }
uint kind(float2x2 m) { return 3; }
uint kind(StructuredBuffer<uint> b) { return 4; }
uint kind(int2 v) { return 0; }
namespace inner {
  uint kind(float x) { return 1; }
  uint kind(int2 v) { return 5; }
  void run() {
    Out[0] = kind(float3(1, 2, 3));
    Out[1] = kind(1.0f);
    Out[2] = kind((float2x2)0);
    Out[3] = kind(In);
    Out[4] = kind(int2(1, 2));
  }
}

uint late(float x) { return 0; }
template <typename T> uint callLate(T t) { return late(t); }
uint late(float2 v) { return 6; }

[numthreads(1, 1, 1)]
void main() {
  inner::run();
  Out[5] = callLate(float2(1, 2));
}
