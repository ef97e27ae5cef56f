// `, ## __VA_ARGS__` drops its comma only when the variable arguments are left out.
// ARGS: -T cs_6_0
#define all(...) f(__VA_ARGS__)
#define rest(a, ...) g(a, ##__VA_ARGS__)
#define named(a, more...) h(more)
#define text(...) #__VA_ARGS__
all() all(1, 2) rest(1) rest(1,) rest(1, 2, 3) named(1, 2, 3) text(a,  b)
// PP: f() f(1, 2) g(1) g(1,) g(1,{{ ?}}2, 3) h(2, 3) "a, b"
