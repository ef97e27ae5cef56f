// A call of another library's function may do anything, so it is kept, and reads are made again.
// ARGS: -T lib_6_3
// CHECK: define {{.*}}?run@
// CHECK: @dx.op.rawBufferLoad
// CHECK: call float @"\01?elsewhere@@YAMXZ"()
// CHECK: call float @"\01?elsewhere@@YAMXZ"()
// CHECK: @dx.op.rawBufferLoad
RWStructuredBuffer<float> Values;
float elsewhere();

export float run() {
    float before = Values[0];
    elsewhere();
    elsewhere();
    return Values[0] - before;
}
