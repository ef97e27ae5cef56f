// The arguments of register and packoffset are checked as they are read.
// ARGS: -T cs_6_0
// ERROR: 9 expected a register
// ERROR: 10 expected 'space' and a number
// ERROR: 11 expected a register
// ERROR: 12 expected 'register' or 'packoffset'
// ERROR: 14 expected 'c' and a number
// ERROR: 15 expected one component
Buffer<uint> a : register(x0);
Buffer<uint> b : register(t0, spaceX);
Buffer<uint> c : register(t4294967296);
Buffer<uint> d : registr(t0);
cbuffer Constants {
    float e : packoffset(b0);
    float2 f : packoffset(c0.xy);
}
