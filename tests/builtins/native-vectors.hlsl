// In shader model 6.9, a vector that goes from a buffer to a buffer lane by lane stays a vector.
// ARGS: -T cs_6_9
// OUT: 7 9 9 12  0 0 1 1  9 9 9 12  2 3 4 1  301 602 903 1204
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  // CHECK: @dx.op.rawBufferVectorLoad.v4i32
  // CHECK: @dx.op.binary.v4i32(i32 39,
  // CHECK: @dx.op.rawBufferVectorStore.v4i32
  uint4 v = In.Load4(4);
  Out.Store4(0, max(v * In.Load(12), 9));

  // CHECK: fcmp fast {{.*}} <4 x float>
  // CHECK: @dx.op.rawBufferVectorStore.v4i32
  Out.Store(16, float4(v) > 2.5f);

  // A vector is loaded where the source loads it, and not after a later write.
  uint4 before = Out.Load4(0);
  Out.Store(0, 7);
  Out.Store4(32, before);

  // Lanes that change places stay scalars.
  // CHECK: @dx.op.rawBufferStore.i32({{.*}}, i32 48, {{.*}}, i8 15,
  Out.Store4(48, v.yzwx);

  // The chain of steps may have any length.
  // CHECK-COUNT-300: add <4 x i32>
  uint4 sum = v;
  [unroll] for (uint i = 0; i < 300; i++)
    sum += v;
  Out.Store4(64, sum);
}
// PINS: STRUCTURED_OFFSET RAW_LOAD_MASK BUFFER_STORE_MASK
