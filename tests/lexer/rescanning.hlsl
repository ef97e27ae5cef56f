// An expansion is scanned again together with the tokens after it, but a macro never expands in itself.
// ARGS: -T cs_6_0
#define self self + 1
#define ping(x) pong(x)
#define pong(x) ping(x * 2)
#define twice(x) x x
#define call twice
#define open twice(a
#define same(x) x
A self
// PP: A self + 1
B ping(3)
// PP: B ping(3 * 2)
C call(7) call
// PP: C 7 7 twice
D open b)
// PP: D a b a b
E same(same)(1) same(self)
// PP: E same(1) self + 1
F twice
  /* between */ (9)
// PP: F 9 9
