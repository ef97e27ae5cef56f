// -export-shaders-only leaves out exported functions.
// ARGS: -T lib_6_3 -export-shaders-only
// CHECK-NOT: define
// CHECK: define void @main()
// CHECK-NOT: define
export float dropped() { return 2; }
[shader("compute")] [numthreads(1, 1, 1)] void main() {}
