// A library loads each resource from a global, and marks a non-uniform index on its address.
// ARGS: -T lib_6_3
// PINS: CREATE_HANDLE_ELEMENT CREATE_HANDLE_NON_UNIFORM
// CHECK: [[AT:%[0-9]+]] = getelementptr inbounds [8 x {{.*}} @"\01?Grid@@3PAY01V?$RWBuffer@I@@A", i32 0, i32 %{{.*}} !dx.nonuniform
// CHECK: [[LOADED:%[0-9]+]] = load {{.*}} [[AT]]
// CHECK: @"dx.op.createHandleForLib.{{.*}}(i32 160, {{.*}} [[LOADED]])
// CHECK-NOT: , !dx.nonuniform
RWBuffer<uint> Grid[4][2];

export void mark(uint i) { Grid[NonUniformResourceIndex(i)][1][0] = 1; }
export void plain(uint i) { Grid[i][1][0] = 1; }
