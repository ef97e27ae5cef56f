// A minimum-precision name that stands for another type is warned of.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_2 -enable-16bit-types
// WARNING: 9 'min10float' is promoted
// WARNING: 10 'min12int' is promoted

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  min10float2 a = 0;
  min12int b = 0;
  half c = 0;
}
