// An input array that the shader writes is no longer the signature's.
// ARGS: -T ps_6_0
// CHECK-NOT: loadInput.f32(i32 4, i32 0, i32 %
// CHECK: select i1 {{.*}}float 7.0
// CHECK-NOT: loadInput.f32(i32 4, i32 0, i32 %
float main(float values[3] : A, uint i : B) : SV_Target {
  values[1] = 7;
  return values[i];
}
