// Bit-fields are an error before HLSL 2021.
// ARGS: -T cs_6_0 -HV 2018
// ERROR: 5 bit-fields need HLSL 2021
struct S {
  uint bits : 3;
};

[numthreads(1, 1, 1)]
void main() {}
