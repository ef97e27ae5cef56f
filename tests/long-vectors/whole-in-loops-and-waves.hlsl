// A long vector stays whole through branches, loops and wave operations.
// ARGS: -T cs_6_9
// OUT: 24 32 40 48 56  3 4 5 6 7  3 6 9 12 15  1 2 3 4 5  0 0 0 0 0  1 1 1 1 1  12
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);
typedef vector<uint, 5> uint5;

// CHECK-LABEL: define void @main
// CHECK-NOT: extractelement
// CHECK: phi <5 x i32>
// CHECK-NOT: extractelement
// CHECK: @dx.op.waveActiveOp.v5i32
// CHECK-NOT: extractelement
// CHECK: ret void
[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint5 v = In.Load<uint5>(4 * id), sum = 0;
  for (uint i = 0; i < In.Load(8); i++)
    sum += WaveActiveSum(v) + 6;
  uint5 most = WaveActiveMax(v), before = WavePrefixSum(v), across = QuadReadAcrossY(v);
  vector<bool, 5> differs = WaveActiveAllEqual(v), agrees = WaveActiveAllEqual(most);
  uint5 half_of = id < 2 ? v : most;
  uint4 alike = WaveMatch(half_of);
  if (id < 3)
    return;
  Out.Store(0, sum);
  Out.Store(20, most);
  Out.Store(40, before);
  Out.Store(60, across);
  Out.Store(80, differs);
  Out.Store(100, agrees);
  Out.Store(120, alike.x);
}
