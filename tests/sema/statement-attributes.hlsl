// An attribute that is unknown or misplaced is ignored with a warning; two cannot contradict.
// ARGS: -T cs_6_0
// WARNING: 8 unknown attribute 'unrol'
// WARNING: 9 does not apply to this statement
// WARNING: 10 since it is not a constant
// ERROR: 11 'flatten' contradicts
void f(uint x) {
  [unrol] while (x--) {}
  [unroll] if (x) {}
  [unroll(x)] while (x--) {}
  [branch][flatten] if (x) {}
  [Loop][fastopt] while (x--) {}
}

[numthreads(1, 1, 1)]
void main() {}
