// A RayQuery crosses between libraries as a pointer to its handle.
// ARGS: -T lib_6_5
// CHECK: %"class.RayQuery<1, 0>" = type { i32 }
// CHECK: define i32 @"\01?status@@YAIV?$RayQuery@$00$0A@@@@Z"
// CHECK: [[HANDLE:%[0-9]+]] = load i32
// CHECK: @dx.op.rayQuery_StateScalar.i32(i32 184, i32 [[HANDLE]])
export uint status(RayQuery<1> query) { return query.CommittedStatus(); }

// CHECK: [[NEW:%[0-9]+]] = call i32 @dx.op.allocateRayQuery
// CHECK: store i32 [[NEW]]
// CHECK: call void {{.*}}trace
void trace(inout RayQuery<1> query);
export uint traced() {
    RayQuery<1> query;
    trace(query);
    return query.CommittedStatus();
}
