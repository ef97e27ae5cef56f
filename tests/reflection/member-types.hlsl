// Arrays have dimensions and a stride, matrices an orientation, and bit-fields their bits.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_2 -enable-16bit-types
// JSON: "name": "grid",
// JSON-NEXT: "offset": 0,
// JSON-NEXT: "type": "float3x2",
// JSON-NEXT: "size": 280,
// JSON-NEXT: "dimensions": [
// JSON-NEXT: 2,
// JSON-NEXT: 3
// JSON-NEXT: ],
// JSON-NEXT: "stride": 48,
// JSON-NEXT: "rowMajor": true
// JSON: "name": "high",
// JSON-NEXT: "offset": 280,
// JSON-NEXT: "bitOffset": 5,
// JSON-NEXT: "bitWidth": 7,
struct Settings {
    row_major float3x2 grid[2][3];
    uint low : 5;
    uint high : 7;
};
ConstantBuffer<Settings> settings;
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = settings.high;
}
