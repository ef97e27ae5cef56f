// Version 1.0 has no flags on descriptors.
// ARGS: -T rootsig_1_0 -E RS
// ARGS: -T cs_6_0 -rootsig-define RS -force-rootsig-ver rootsig_1_0
// ERROR: 5 need root signature version 1.1
#define RS "CBV(b0, flags = 0)"

[numthreads(1, 1, 1)]
void main() {}
