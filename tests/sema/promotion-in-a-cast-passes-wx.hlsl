// DXC does not warn of a promoted type in an expression, so -WX leaves our warning alone.
// ARGS: -T cs_6_2 -enable-16bit-types -WX
// WARNING: 7 'min16float' is promoted
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() { Out[0] = min16float(Out[1]); }
