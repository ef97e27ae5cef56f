// The validator refuses a constant row past the end of a cbuffer.
// ARGS: -T cs_6_0
// ERROR: 9 row 4 is read, which is outside 'Table'

cbuffer Table { float4 rows[4]; };
RWBuffer<float4> Out;

[numthreads(1, 1, 1)]
void main() {
    uint last = 3;
    Out[0] = rows[last];
    Out[1] = rows[last + 1];
}
// PINS: CBUFFER_LOAD_ROW
