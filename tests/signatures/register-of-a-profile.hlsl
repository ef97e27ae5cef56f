// As in DXC, the last register applies, whichever profile it names.
// ARGS: -T cs_6_0
// WARNING: 6 this register is for 'ps', but applies to every stage
// JSON: "name": "Out"
// JSON: "register": 3
RWBuffer<uint> Out : register(cs, u1) : register(ps, u3);

[numthreads(1, 1, 1)]
void main() { Out[0] = 1; }
