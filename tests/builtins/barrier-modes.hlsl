// Each barrier fences the memory that it names: 2 is the device's, 8 group-shared, and 1 syncs.
// ARGS: -T cs_6_0

[numthreads(64, 1, 1)]
void main() {
  // CHECK: @dx.op.barrier(i32 80, i32 8)
  GroupMemoryBarrier();
  // CHECK-NEXT: @dx.op.barrier(i32 80, i32 9)
  GroupMemoryBarrierWithGroupSync();
  // CHECK-NEXT: @dx.op.barrier(i32 80, i32 2)
  DeviceMemoryBarrier();
  // CHECK-NEXT: @dx.op.barrier(i32 80, i32 3)
  DeviceMemoryBarrierWithGroupSync();
  // CHECK-NEXT: @dx.op.barrier(i32 80, i32 10)
  AllMemoryBarrier();
  // CHECK-NEXT: @dx.op.barrier(i32 80, i32 11)
  AllMemoryBarrierWithGroupSync();
}
