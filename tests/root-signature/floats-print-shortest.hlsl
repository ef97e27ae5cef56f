// A float of a root signature is printed with the fewest digits that give it back.
// ARGS: -T rootsig_1_1 -E RS
// JSON: mipLODBias=0.1f
#define RS "StaticSampler(s0, mipLODBias = 0.1f)"
