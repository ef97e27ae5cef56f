// Bad definitions are reported even if they are unused, and bad calls where they are made.
// ARGS: -T cs_6_0
// ERROR: 11 a macro parameter after '#'
// ERROR: 12 '##' needs a token on each side
// ERROR: 13 duplicate macro parameter 'a'
// ERROR: 14 expected ',' or ')'
// ERROR: 16 too few arguments for macro 'pair'
// ERROR: 17 too many arguments for macro 'pair'
// ERROR: 18 pasting makes '+-'
// ERROR: 19 no closing ')'
#define text(a) #b
#define edge(a) a ##
#define twice(a, a) a
#define unclosed(a b) a
#define pair(a, b) a ## b
pair(1)
pair(1, 2, 3)
pair(+, -)
pair(1, 2
