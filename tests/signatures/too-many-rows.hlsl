// A signature has 32 rows, and an integer shares none with an interpolated float.
// ARGS: -T vs_6_0
// ARGS: -T ps_6_0
// PINS: SIGNATURE_ROWS
// ERROR: 7 there is no room for 'B0': a signature has 32 rows
void main(float3 many[32] : A,
          uint one_more : B) {}
