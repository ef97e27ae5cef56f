// Only the handle through which a counter is updated is annotated as having one.
// ARGS: -T cs_6_6
// CHECK-DAG: [[COUNTED:%[0-9]+]] = call {{.*}}annotateHandle{{.*}} { i32 36876, i32 4 }
// CHECK-DAG: [[PLAIN:%[0-9]+]] = call {{.*}}annotateHandle{{.*}} { i32 4108, i32 4 }
// CHECK: bufferUpdateCounter(i32 70, %dx.types.Handle [[COUNTED]],
// CHECK: rawBufferStore.i32(i32 140, %dx.types.Handle [[PLAIN]],
RWStructuredBuffer<uint> Items;

[numthreads(1, 1, 1)]
void main() {
    Items[Items.IncrementCounter()] = 7;
}
