// Each operator takes only the types that it has a meaning for.
// ARGS: -T cs_6_0
// ERROR: 18 '<<' cannot be applied to operands of types 'float' and 'literal int'
// ERROR: 19 '~' cannot be applied
// ERROR: 20 cannot be applied to doubles
// ERROR: 21 cannot be incremented
// ERROR: 22 '+=' cannot be applied
// ERROR: 23 '==' cannot be applied
// ERROR: 24 '+=' cannot be applied
// ERROR: 25 use 'and'
// ERROR: 26 use 'select'
// ERROR: 27 cannot choose between
// ERROR: 28 cannot be subscripted
// ERROR: 29 a condition must be a scalar
struct S { int value; };

void f(float x, double wide, bool flag, S s, float2 two, float3 three) {
  x << 1;
  ~x;
  wide % 2;
  flag++;
  flag += 1;
  s == s;
  three += two;
  two && two;
  two ? 1 : 2;
  flag ? s : s;
  x[0];
  if (two) {}
}

[numthreads(1, 1, 1)]
void main() {}
