// In shader model 6.9, a vector that goes from a buffer to a buffer lane by lane stays a vector.
// ARGS: -T cs_6_9
// OUT: 7 9 9 12 15 18  0 0 0 0 1 1  9 9 9 12 15 18  2 3 4 5 6 1
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);
typedef vector<uint, 6> uint6;

[numthreads(1, 1, 1)]
void main() {
  // CHECK: @dx.op.rawBufferVectorLoad.v6i32
  // CHECK: @dx.op.binary.v6i32(i32 39,
  // CHECK: @dx.op.rawBufferVectorStore.v6i32
  uint6 v = In.Load<uint6>(4);
  Out.Store(0, max(v * In.Load(12), 9));

  // CHECK: fcmp fast {{.*}} <6 x float>
  // CHECK: @dx.op.rawBufferVectorStore.v6i32
  Out.Store(24, vector<float, 6>(v) > 4.5f);

  // A vector is loaded where the source loads it, and not after a later write.
  uint6 before = Out.Load<uint6>(0);
  Out.Store(0, 7);
  Out.Store(48, before);

  // Lanes that change places stay scalars.
  // CHECK: @dx.op.rawBufferStore.i32({{.*}}, i32 72, {{.*}}, i8 15,
  Out.Store(72, uint6(v[1], v[2], v[3], v[4], v[5], v[0]));
}
