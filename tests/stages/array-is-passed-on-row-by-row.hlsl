// A light loop that fills an output array is unrolled, so each row depends on its own input.
// ARGS: -T vs_6_0
// CHECK: !{[7 x i32] [i32 5, i32 5, i32 1, i32 0, i32 0, i32 0, i32 16]}
void main(float from[2] : A, out float to[2] : B) {
  for (int i = 0; i < 2; i++) to[i] = from[i];
}
