// DXIL names a vertex by a constant, so a computed one selects among all three.
// ARGS: -T ps_6_1
// CHECK-DAG: attributeAtVertex.f32(i32 137, i32 0, i32 0, i8 0, i8 0)
// CHECK-DAG: attributeAtVertex.f32(i32 137, i32 0, i32 0, i8 0, i8 1)
// CHECK-DAG: attributeAtVertex.f32(i32 137, i32 0, i32 0, i8 0, i8 2)
float main(nointerpolation float a : A, uint vertex : V) : SV_Target {
  return GetAttributeAtVertex(a, vertex);
}
