// Before 6.6, a helper lane is one that covers nothing or has discarded, now or earlier.
// ARGS: -T ps_6_0
// CHECK: [[COVERAGE:%[0-9]+]] = call i32 @dx.op.coverage.i32
// CHECK: icmp eq i32 [[COVERAGE]], 0
// CHECK: [[OLD:%[0-9]+]] = load i32
// CHECK: [[NEW:%[0-9]+]] = or i32 [[OLD]],
// CHECK-NEXT: store i32 [[NEW]]
// CHECK-NEXT: @dx.op.discard
// CHECK-NEXT: load i32
// CHECK-NOT: isHelperLane
float main(float a : A) : SV_Target {
  clip(a);
  return ddx(IsHelperLane());
}
