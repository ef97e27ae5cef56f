// A precise mad or dot rounds its product, also when it is folded: 4097 * 4097 is 16785408 as a
// float. A smoothstep multiplies in DXC's order, and atan2 passes a NaN on.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -Gis
// OUT: 0 0 0 1 1 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float big = 4097, nan = asfloat(0x7fc00000 + In[0]), zero = In[0];
  precise float folded = mad(big, big, -16785408.0);
  precise float product = dot(float2(big, 1), float2(big, -16785408.0));
  Out[0] = folded;
  Out[1] = mad(big, big, -16785408.0);
  Out[2] = product;

  bool agrees = true;
  for (uint i = 1; i < In[97]; i++) {
    precise float t = i / 97.0, smooth = smoothstep(0, 1, t), spelt = t * (t * (3 - t * 2));
    agrees = agrees && asuint(smooth) == asuint(spelt);
  }
  Out[3] = agrees;
  precise float angle = atan2(nan, zero), constant_angle = atan2(asfloat(0x7fc00000), 0);
  Out[4] = isnan(angle);
  Out[5] = isnan(constant_angle);
}
