// All that a precise output depends on is exact, and nothing else is.
// ARGS: -T vs_6_0 -DPRECISE=precise
// ARGS: -T vs_6_0 -DPRECISE= -precise-output SV_Position
// CHECK-DAG: fmul float
// CHECK-DAG: fadd fast float
struct Vertex {
  PRECISE float4 position : SV_Position;
  float size : SIZE;
};

Vertex main(float2 a : A) {
  Vertex v = {a.x * a.y, 0, 0, 1, a.x + a.y};
  return v;
}
