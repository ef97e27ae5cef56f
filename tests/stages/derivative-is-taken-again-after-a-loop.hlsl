// Lanes leave a loop one by one, so a derivative from inside does not serve after it.
// ARGS: -T ps_6_0
// CHECK: phi
// CHECK: DerivCoarseX
// CHECK: br i1
// CHECK: DerivCoarseX
float main(float x : X) : SV_Target {
  float sum = 0;
  do sum += ddx(x);
  while (sum < x);
  return sum + ddx(x);
}
