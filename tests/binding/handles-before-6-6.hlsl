// createHandle takes the register, not the element, and keeps NonUniformResourceIndex.
// ARGS: -T cs_6_0
// CHECK: define void @main
// CHECK: [[REGISTER:%[0-9]+]] = add i32 %{{[0-9]+}}, 3
// CHECK: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 [[REGISTER]], i1 true)
Buffer<uint> several[4] : register(t3);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = several[NonUniformResourceIndex(Out[1])][0];
}
