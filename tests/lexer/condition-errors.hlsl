// A condition must be one whole integer expression.
// ARGS: -T cs_6_0
// ERROR: 13 expected a value
// ERROR: 14 expected a value
// ERROR: 15 expected ')'
// ERROR: 16 expected an operator
// ERROR: 17 expected an integer
// ERROR: 18 at most 64 bits
// ERROR: 19 division by zero
// ERROR: 20 a macro name after 'defined'
// ERROR: 21 'MISSING' is not a function-like macro
// ERROR: 22 expected ':'
#if
#elif 1 +
#elif (1
#elif 1 2
#elif 1.5
#elif 99999999999999999999
#elif 1 / 0
#elif defined(3)
#elif MISSING(3)
#elif 1 ? 2
#endif
