// Two bindings may share a register only in different spaces, or if no stage sees both.
// ARGS: -T rootsig_1_1 -E RS
// NOTE: 5 also bound here
// ERROR: 8 register t3 is bound twice
#define RS "DescriptorTable(SRV(t0, numDescriptors = 4))," \
           "SRV(t3, space = 1), UAV(u3), SRV(t4)," \
           "CBV(b0, visibility = SHADER_VISIBILITY_PIXEL), CBV(b0, visibility = SHADER_VISIBILITY_MESH)," \
           "SRV(t3, visibility = SHADER_VISIBILITY_PIXEL)"
