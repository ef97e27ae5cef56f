// An error is at the line that holds the mistake, through macros and joined lines.
// ARGS: -T rootsig_1_1 -E RS
// ERROR: 9 has no setting 'numDescriptor'
// NOTE: 9 did you mean 'numDescriptors'
// ERROR: 11 expected a 'b' register
// ERROR: 12 for filter
// NOTE: 12 did you mean 'FILTER_ANISOTROPIC'
#define TABLE "DescriptorTable(SRV(t0), \
    UAV(u0, numDescriptor = 2))"
#define RS "CBV(b0), " \
           "CBV(t1), " \
           TABLE ", StaticSampler(s0, filter = FILTER_ANISOTROPIK)"
