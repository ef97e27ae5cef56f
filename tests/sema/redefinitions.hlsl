// A name is declared once in a scope, and a function is defined once.
// ARGS: -T cs_6_0
// NOTE: 10 the earlier definition
// ERROR: 11 redefinition of 'count'
// ERROR: 12 redefinition of 'a'
// ERROR: 13 redefinition of 'Pair'
// ERROR: 15 redefinition of 'f'
// ERROR: 17 only in its return type
// ERROR: 18 redefinition of 'x'
static int count;
static float count;
struct Pair { int a; int a; };
struct Pair {};
void f() {}
void f() {}
int g();
float g();
void h(int x) { int x; }

[numthreads(1, 1, 1)]
void main() {}
