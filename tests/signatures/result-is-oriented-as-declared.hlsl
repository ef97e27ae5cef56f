// A matrix is written in the orientation of the entry's result, whatever that of the expression.
// ARGS: -T vs_6_0
// CHECK: [[CORNER:%[0-9]+]] = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 2, i8 0,
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float [[CORNER]])
row_major float2x3 main(column_major float2x3 m : M) : O { return m; }
