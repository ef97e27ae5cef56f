// A compound assignment in a wider type, and a literal too large for its type, are warned of.
// ARGS: -T cs_6_0
// WARNING: 6 from larger type 'float'
// WARNING: 8 does not fit in 'uint'
void f(min16float small, float wide) {
  small += wide;
  small *= 2;
  uint cut = 0x100000000;
}

[numthreads(1, 1, 1)]
void main() {}
