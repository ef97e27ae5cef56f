// A long vector crosses the boundary of a library whole, and its bools have 32 bits in memory.
// ARGS: -T lib_6_9
typedef vector<float, 9> float9;
float9 imported(float9 v, out vector<bool, 9> signs);

// CHECK-LABEL: define <9 x float>
// CHECK-NOT: extractelement
// CHECK: call <9 x float>
// CHECK: icmp ne <9 x i32>
// CHECK: select <9 x i1>
// CHECK-NOT: insertelement
// CHECK: ret <9 x float>
export float9 choose(float9 rows[2], inout vector<bool, 9> flags) {
  vector<bool, 9> signs;
  float9 v = imported(rows[0], signs);
  flags = and(flags, signs);
  return select(signs, v, rows[1]);
}
