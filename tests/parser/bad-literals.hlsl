// A number or character that has no value is an error.
// ARGS: -T cs_6_0
// ERROR: 8 'f' is not a suffix of an integer
// ERROR: 9 'u' is not a suffix of a floating-point number
// ERROR: 10 '8' is not a digit of base 8
// ERROR: 11 does not fit in 64 bits
// ERROR: 12 one ASCII character
static float a = 1f;
static float b = 1.0u;
static uint c = 089;
static uint d = 18446744073709551616;
static uint e = 'ab';
