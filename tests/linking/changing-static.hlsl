// A static that changes lives in a global if an exported function uses it, and no other does.
// ARGS: -T lib_6_3
// CHECK-NOT: @{{fixed|only_in_main}}
// CHECK-DAG: @set_by_main.static = internal global [1 x float] zeroinitializer
// CHECK-DAG: @first.static = internal global [1 x float] zeroinitializer
// CHECK-DAG: @first.guard = internal global [1 x i32] zeroinitializer
// CHECK-NOT: @{{fixed|only_in_main}}
static float fixed = 2;
static float set_by_main, only_in_main;

export float scale(float x) {
    static float first = x;
    return fixed * first * set_by_main;
}

void imported();

// The call may come back into this library, so the static is read again after it.
// CHECK-LABEL: define void @main
// CHECK: call void {{.*}}imported
// CHECK: load float, {{.*}}@set_by_main.static
[shader("compute")] [numthreads(1, 1, 1)]
void main() {
    set_by_main = ++only_in_main;
    imported();
    set_by_main *= 3;
}
