// An output depends on inputs through operands, branches, loops and local arrays.
// ARGS: -T vs_6_1
// The counts of inputs and outputs, then the outputs of the view ID and of each input, as DXC's.
// CHECK: !{[7 x i32] [i32 4, i32 4, i32 8, i32 3, i32 5, i32 2, i32 6]}
Buffer<float> Values;

float4 main(uint4 a : A, uint view : SV_ViewID) : B {
  float chosen = 0;
  if (a.x) chosen = Values[a.y];

  float early = 0, late = 0;
  for (uint i = 0; i < a.z; i++) {
    early = late;
    late = Values[a.w + a.x + i];
  }

  float table[8] = {0, 1, 2, 3, 4, 5, 6, 7};
  table[a.y] = 9;
  return float4(chosen, early, table[a.w], view);
}
