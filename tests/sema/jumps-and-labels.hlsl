// Jumps and labels need their statement, and labels are distinct constants.
// ARGS: -T cs_6_0
// ERROR: 10 'break' is not in a loop or switch
// ERROR: 12 'continue' is not in a loop
// ERROR: 13 duplicate case value
// ERROR: 14 a case label must be an integer constant
// ERROR: 16 duplicate 'default' label
// ERROR: 17 duplicate case value
void f(uint x) {
  break;
  switch (x) {
  case 1: continue;
  case 2 - 1: break;
  case x: break;
  default: break;
  default:
    if (x) { case 1: break; }
  }
}

[numthreads(1, 1, 1)]
void main() {}
