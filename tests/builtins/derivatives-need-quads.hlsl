// Derivatives need a thread group that divides into quads.
// ARGS: -T cs_6_6 -DSIZE=6,1,1
// ARGS: -T cs_6_6 -DSIZE=2,3,1
// ARGS: -T cs_6_6 -DSIZE=4,1,2
// ERROR: 10 derivatives need numthreads
RWBuffer<float> Out;

[numthreads(SIZE)]
void main(uint3 id : SV_DispatchThreadID) {
  Out[0] = ddy(float(id.x));
}
