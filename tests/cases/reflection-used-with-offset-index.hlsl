// An array that is read at i - 1 is reflected as used, or a host that skips unused variables never sets it.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6 -Od
// JSON: "name": "before",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": false,
// JSON: "name": "table",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
// JSON: "name": "same_address",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
// JSON: "name": "ahead",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
// JSON: "name": "beyond",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": false,
// JSON: "name": "rows",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
// JSON: "name": "gap",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": false,
// JSON: "name": "copied",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
// JSON: "name": "dead",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": false,
// JSON: "name": "first",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": false,
// JSON: "name": "texels",
// JSON-NEXT: "offset"
// JSON-NEXT: "used": true,
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer C : register(b0) {
  uint4 before;
  uint4 table[3];
  uint4 same_address[3];
  uint4 ahead[2];
  uint4 beyond;
  row_major uint4x4 rows;
  uint4 gap;
  uint4 copied[8];
  uint4 dead[2];
}
tbuffer T : register(t1) { uint4 first; uint4 texels[3]; }

[numthreads(1, 1, 1)]
void main() {
  uint i = In[2];
  Out[0] = table[i - 1].x + same_address[i - 4].x + ahead[i + 2].x;
  Out[1] = rows[i - 1].y + texels[i - 1].x;
  uint4 copy[8];
  copy = copied;
  Out[2] = copy[i - 1].x;
  uint unused = dead[i].x;
}
