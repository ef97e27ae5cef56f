// Any lane of a long vector can clip.
// ARGS: -T ps_6_9
// CHECK: extractelement <6 x float> %{{[0-9]+}}, i{{32|64}} 5
// CHECK: call void @dx.op.discard(i32 82, i1 %
ByteAddressBuffer Distances;

void main() { clip(Distances.Load<vector<float, 6> >(0)); }
