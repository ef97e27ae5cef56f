// With -auto-binding-space a library binds its resources there, but $Globals stays in space 0.
// ARGS: -T lib_6_6 -auto-binding-space 7
// CHECK-DAG: !"$Globals", i32 0, i32 0, i32 1
// CHECK-DAG: !"Free", i32 7, i32 0, i32 1
float Scale;
RWBuffer<float> Free;

export void fill() { Free[0] = Scale; }
