// A postfix increment, a cast of a number, a cast that repeats and a cast of a constant are no places.
// ARGS: -T cs_6_0
// ERROR: 12 not an lvalue
// ERROR: 13 not an lvalue
// ERROR: 14 not an lvalue
// ERROR: 15 not an lvalue
static const uint fixed[3] = {1, 2, 3};

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint pair[2] = {1, 2};
  id++ = 1;
  (int)id = 1;
  (uint[2])id = pair;
  (uint[2])fixed = pair;
}
