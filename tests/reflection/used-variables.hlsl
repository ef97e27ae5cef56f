// A variable is used if the optimised code loads any part of it.
// ARGS: -T cs_6_0
// JSON: "name": "never",
// JSON-NEXT: "offset": 0,
// JSON-NEXT: "used": false,
// JSON: "name": "in_dead_code",
// JSON-NEXT: "offset": 4,
// JSON-NEXT: "used": false,
// JSON: "name": "partly",
// JSON-NEXT: "offset": 8,
// JSON-NEXT: "used": true,
// JSON: "name": "indexed",
// JSON-NEXT: "offset": 16,
// JSON-NEXT: "used": true,
// JSON: "name": "after",
// JSON-NEXT: "offset": 68,
// JSON-NEXT: "used": false,
cbuffer Block {
    uint never;
    uint in_dead_code;
    uint2 partly;
    uint indexed[4];
    uint after;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint unused = in_dead_code;
    Out[0] = partly.y + indexed[Out[1]];
}
