// Each clause takes its own settings, once, and some are required.
// ARGS: -T rootsig_1_1 -E RS
// ERROR: 10 RootFlags is given twice
// ERROR: 11 needs num32BitConstants
// ERROR: 12 needs a register
// ERROR: 13 space is given twice
// ERROR: 14 for flags
// ERROR: 15 an unsigned integer
// ERROR: 16 found 'Sampler'
#define RS "RootFlags(0), RootFlags(0)," \
           "RootConstants(b0)," \
           "SRV(space = 1)," \
           "UAV(u0, space = 1, space = 1)," \
           "UAV(u1, flags = DESCRIPTORS_VOLATILE)," \
           "UAV(u2, space = -1)," \
           "Sampler(s0)"
