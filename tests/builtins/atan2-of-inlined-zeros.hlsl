// atan2 gives the same on the axes whether or not inlining makes its arguments constants.
// ARGS: -T cs_6_0
// OUT: 90 90 180 180
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

int bearing(float y, float x) { return round(degrees(atan2(y, x))); }

[numthreads(1, 1, 1)]
void main() {
  float zero = In[0];
  Out[0] = bearing(0, 0);
  Out[1] = bearing(zero, zero);
  Out[2] = bearing(-0.0, -1);
  Out[3] = bearing(-zero, zero - 1);
}
