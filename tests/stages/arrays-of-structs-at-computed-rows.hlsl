// An index into an array of structs finds the row of a matrix in it, in and out.
// ARGS: -T vs_6_0
struct Pair {
  float2x1 unused;
  float1x2 weights;
};

void main(Pair from[2] : FROM, uint id : SV_VertexID, out Pair to[2] : TO) {
  to[id] = (Pair)0;
  to[1 - id].weights = from[id].weights * 2;
}
