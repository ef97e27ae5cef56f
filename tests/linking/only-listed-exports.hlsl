// -exports keeps the functions that it names, whether or not they say `export`.
// ARGS: -T lib_6_3 -exports plain;kept
// CHECK-NOT: define
// CHECK: define {{.*}}?plain@
// CHECK-NOT: define
// CHECK: define void @kept()
// CHECK-NOT: define
float plain() { return 1; }
export float dropped() { return 2; }
[shader("compute")] [numthreads(1, 1, 1)] void kept() {}
[shader("compute")] [numthreads(1, 1, 1)] void other() {}
