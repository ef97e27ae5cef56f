// An `out` parameter that is never read is stored in place, and one that is read at the end.
// ARGS: -T vs_6_0
// CHECK: ; KEPT 0 linear{{ *$}}
// CHECK-NEXT: ; DIRECT 0 linear x
// CHECK-NOT: float 1.0
// CHECK: br i1
// CHECK: storeOutput.f32(i32 5, i32 1, i32 %{{[0-9]+}}, i8 0, float 2.0
// CHECK: br label
// CHECK: storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 3.0
// CHECK-NOT: float 1.0
void main(uint i : I, out float4 kept : KEPT, out float direct[6] : DIRECT) {
  kept = 1;
  if (i < 6) direct[i] = 2;
  kept += 2;
}
