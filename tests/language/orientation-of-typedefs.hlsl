// A qualifier decides a matrix's orientation; or else the pragma at its typedef; or else -Zpr.
// ARGS: -T cs_6_0 -Zpr
// OUT: 1 12 20 25
RWStructuredBuffer<uint> Out : register(u0);

typedef uint2x2 Plain;
template <typename T> struct Box { T value; };
cbuffer Params : register(b0) {
  Box<Plain> byOption;
#pragma pack_matrix(column_major)
  typedef uint2x2 Columns;
  Plain byPragma;
#pragma pack_matrix(row_major)
  Columns byTypedef;
#pragma pack_matrix(column_major)
  row_major Plain byQualifier;
};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = byOption.value._12;
  Out[1] = byPragma._12;
  Out[2] = byTypedef._12;
  Out[3] = byQualifier._12;
}
