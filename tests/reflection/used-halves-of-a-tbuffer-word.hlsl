// Two 16-bit variables share a word of a tbuffer, and each is used or not on its own.
// ARGS: -T cs_6_2 -enable-16bit-types
// JSON: "name": "low",
// JSON-NEXT: "offset": 0,
// JSON-NEXT: "used": false,
// JSON: "name": "high",
// JSON-NEXT: "offset": 2,
// JSON-NEXT: "used": true,
tbuffer Block {
    uint16_t low, high;
}
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = high;
}
