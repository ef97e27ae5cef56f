// A syntax error says what was expected.
// ARGS: -T rootsig_1_1 -E RS
// ERROR: 4 expected the end or ',' in the root signature, found 'SRV'
#define RS "CBV(b0) SRV(t0)"
