// As in DXC, the one handle of an append buffer says that it has a counter.
// ARGS: -T cs_6_6
// CHECK: ResourceProperties { i32 36876, i32 4 }
// CHECK-NOT: call {{.*}}annotateHandle
AppendStructuredBuffer<uint> List;

[numthreads(1, 1, 1)]
void main() { List.Append(1); }
