// -exports gives every overload of a function, or a shader, one or more other names.
// ARGS: -T lib_6_3 -exports one,uno=number;number;start=main;uno=number
// CHECK-NOT: define {{.*}}main
// CHECK-DAG: define float @"\01?one@@YAMXZ"
// CHECK-DAG: define float @"\01?uno@@YAMXZ"
// CHECK-DAG: define float @"\01?number@@YAMXZ"
// CHECK-DAG: define float @"\01?uno@@YAMH@Z"
// CHECK-DAG: define void @start
// CHECK-NOT: define {{.*}}main
export float number() { return 1; }
export float number(int n) { return n; }

[shader("compute")] [numthreads(1, 1, 1)]
void main() {}
