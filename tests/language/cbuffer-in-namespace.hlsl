// The members of a cbuffer are globals, even if it is in a namespace.
// ARGS: -T cs_6_0
// OUT: 1 2
// JSON-NOT: Fog::
RWStructuredBuffer<uint> Out : register(u0);

namespace Fog {
cbuffer Settings : register(b0) { uint start, end; };
uint doubled() { return end * 2; }
}

[numthreads(1, 1, 1)]
void main() {
    Out[0] = end;
    Out[1] = Fog::doubled();
}
