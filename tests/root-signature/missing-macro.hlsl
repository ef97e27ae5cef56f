// A root signature target needs the macro that -E names.
// ARGS: -T rootsig_1_1 -E RS
// ERROR: 5 there is no macro 'RS'
#define OTHER "CBV(b0)"
