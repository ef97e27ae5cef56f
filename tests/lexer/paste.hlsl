// ## joins unexpanded operands, passes over empty ones, and its result may be a macro.
// ARGS: -T cs_6_0
#define join(a, b, c) a ## b ## c
#define N 4
#define floatN vector
#define suffixed(x) 1.0##x
join(float, N, ) join(, 1, 2) join(1, , 2) [join(, , )] join(<, <, =) join(a b, c d, e) suffixed(f)
// PP: vector 12 12 [] <<= a bc de 1.0f
