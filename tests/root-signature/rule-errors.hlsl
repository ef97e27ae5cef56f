// Direct3D's rules for flags, ranges, spaces and samplers are checked.
// ARGS: -T rootsig_1_1 -E RS
// ERROR: 15 only one DATA_ flag
// ERROR: 16 reserved
// ERROR: 17 samplers have no data
// ERROR: 18 cannot go with
// ERROR: 19 cannot share a table
// ERROR: 20 cannot be 0
// ERROR: 21 needs an offset
// ERROR: 22 runs past register
// ERROR: 23 runs past offset
// ERROR: 24 from -16 to 15.99
// ERROR: 25 at most 16
// ERROR: 26 COMPARISON_NONE
#define RS "CBV(b0, flags = DATA_STATIC | DATA_VOLATILE)," \
           "CBV(b1, space = 4294967280)," \
           "DescriptorTable(Sampler(s0, flags = DATA_STATIC))," \
           "DescriptorTable(SRV(t0, flags = DATA_STATIC | DESCRIPTORS_VOLATILE))," \
           "DescriptorTable(SRV(t1), Sampler(s1))," \
           "DescriptorTable(SRV(t2, numDescriptors = 0))," \
           "DescriptorTable(SRV(t3, numDescriptors = unbounded), UAV(u0))," \
           "DescriptorTable(UAV(u4294967295, numDescriptors = 2))," \
           "DescriptorTable(UAV(u1, numDescriptors = 3, offset = 4294967294))," \
           "StaticSampler(s2, mipLODBias = 16)," \
           "StaticSampler(s3, maxAnisotropy = 17)," \
           "StaticSampler(s4, filter = FILTER_COMPARISON_ANISOTROPIC, comparisonFunc = COMPARISON_NONE)"
