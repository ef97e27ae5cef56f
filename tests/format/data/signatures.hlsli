// Each field of a root signature has a value of its own, and then its default.
#define RS_1_0                                                                                  \
  "RootFlags(ALLOW_STREAM_OUTPUT | DENY_PIXEL_SHADER_ROOT_ACCESS),"                             \
  "RootConstants(num32BitConstants = 5, b2, space = 3, visibility = SHADER_VISIBILITY_VERTEX)," \
  "CBV(b7, space = 8), SRV(t9, visibility = SHADER_VISIBILITY_HULL), UAV(u10),"                 \
  "DescriptorTable(CBV(b11, numDescriptors = 2, space = 12), SRV(t13, offset = 14),"            \
  "                UAV(u15, numDescriptors = unbounded)),"                                      \
  "DescriptorTable(Sampler(s16), visibility = SHADER_VISIBILITY_GEOMETRY),"                     \
  "StaticSampler(s17, filter = FILTER_COMPARISON_MIN_MAG_MIP_LINEAR, space = 18,"               \
  "              addressU = TEXTURE_ADDRESS_MIRROR, addressV = TEXTURE_ADDRESS_CLAMP,"          \
  "              addressW = TEXTURE_ADDRESS_BORDER, mipLODBias = 0.5f, maxAnisotropy = 9,"      \
  "              comparisonFunc = COMPARISON_GREATER, minLOD = 1.5f, maxLOD = 2.5f,"            \
  "              borderColor = STATIC_BORDER_COLOR_OPAQUE_BLACK,"                               \
  "              visibility = SHADER_VISIBILITY_PIXEL),"                                        \
  "StaticSampler(s19)"

#define RS_1_1                             \
  RS_1_0 ", SRV(t20, flags = DATA_STATIC)," \
  "DescriptorTable(UAV(u1, space = 21, flags = DESCRIPTORS_VOLATILE | DATA_VOLATILE))"
