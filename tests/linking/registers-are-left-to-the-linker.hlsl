// Without -auto-binding-space a library gives no register to a resource that names none.
// ARGS: -T lib_6_3
// CHECK-DAG: !"$Globals", i32 0, i32 -1, i32 1
// CHECK-DAG: !"Free", i32 -1, i32 -1, i32 1
// CHECK-DAG: !"Fixed", i32 2, i32 3, i32 1
float Scale;
RWBuffer<float> Free;
RWBuffer<float> Fixed : register(u3, space2);

export void copy() { Free[0] = Fixed[0] * Scale; }
