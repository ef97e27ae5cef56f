// A register's letter must suit the resource.
// ARGS: -T cs_6_0
// ERROR: 7 expected a 'u' binding
// ERROR: 8 expected a 'b' binding
// ERROR: 9 conflicting registers
// ERROR: 10 register space cannot be given
RWBuffer<uint> written : register(t0);
cbuffer Block : register(t1) { uint a; }
Buffer<uint> twice : register(t1) : register(t2);
float number : register(c0, space1);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = 0;
}
