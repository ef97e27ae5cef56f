// The rows of a matrix's element are its columns, unless it is row-major.
// ARGS: -T vs_6_0
// CHECK: [[A:%[0-9]+]] = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 2, i8 1, i32 undef)
// CHECK: [[B:%[0-9]+]] = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 2, i32 undef)
// CHECK: storeOutput.f32(i32 5, i32 0, i32 1, i8 0, float [[A]])
// CHECK: storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float [[B]])
float2x2 main(float2x3 columns : A, row_major float2x3 rows : B) : C {
  return float2x2(0, columns[1][2], rows[1][2], 0);
}
