// A swizzle is not part of a number, and an exponent with its sign is.
// ARGS: -T cs_6_0
#define xxx swizzled
#define r red
#define E 5
#define INF wrong
1.xxx 1.0.r 2.f 1e+E 0xE+E 1.#INF
// PP: 1{{ ?}}.swizzled 1.0.red 2.f 1e+E 0xE{{ ?}}+5 1.#INF
