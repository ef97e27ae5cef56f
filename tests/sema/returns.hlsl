// Every path of a function with a result returns one, and a void function returns none.
// ARGS: -T cs_6_0
// ERROR: 7 control can reach the end of 'sometimes'
// ERROR: 8 'bare' must return a 'int'
// ERROR: 9 'none' is void
// ERROR: 13 control can reach the end of 'broken'
int sometimes(int x) { if (x) return 1; }
int bare() { return; }
void none() { return 1; }
int forever(int x) { while (true) if (x--) return 1; }
int both(int x) { if (x) return 1; else return 2; }
int all(int x) { switch (x) { case 0: return 1; default: return 2; } }
int broken(int x) { for (;;) { if (x) break; return 1; } }

[numthreads(1, 1, 1)]
void main() {}
