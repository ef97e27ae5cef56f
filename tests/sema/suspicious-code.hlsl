// Legal code that is seldom meant is warned of as in DXC, but not inside a macro.
// ARGS: -T cs_6_0
// WARNING: 13 an assignment is used as a condition
// WARNING: 15 the comparison is evaluated before '&'
// WARNING: 17 -Wshift-op-parentheses
// WARNING: 18 -Wambig-lit-shift
// WARNING: 19 -Wunused-comparison
// WARNING: 20 -Wunused-value
// WARNING: 21 -Wcomma-in-init
#define IS_ODD(x) (x & 1 == 1)

void f(uint a, uint b) {
  if (a = b) {}
  if ((a = b)) {}
  a = a & b == 1;
  a = IS_ODD(b);
  a = a << b + 1;
  a = 1 << b;
  a == b;
  a + b;
  uint2 pair = (a, b);
}

[numthreads(1, 1, 1)]
void main() {}
