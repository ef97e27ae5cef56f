// A descriptor from a heap has no binding, and only the one that is counted has a counter.
// ARGS: -T cs_6_6
// CHECK: Resource Bindings:
// CHECK-NOT: UAV
// CHECK: define void @main
// CHECK-DAG: createHandleFromHeap(i32 218, i32 1, i1 false, i1 false)
// CHECK-DAG: createHandleFromHeap(i32 218, i32 %{{[0-9]+}}, i1 false, i1 true)
// CHECK-DAG: ResourceProperties { i32 36876, i32 4 }
// CHECK-DAG: ResourceProperties { i32 4108, i32 4 }
[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
    RWStructuredBuffer<uint> counted = ResourceDescriptorHeap[1];
    RWStructuredBuffer<uint> plain = ResourceDescriptorHeap[NonUniformResourceIndex(lane)];
    plain[0] = counted.IncrementCounter();
}
