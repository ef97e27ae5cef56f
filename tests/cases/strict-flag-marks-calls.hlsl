// Under -Gis a dx.op call is precise too, or a driver may fuse it.
// ARGS: -T cs_6_0 -Gis
// CHECK: dx.op.tertiary{{.*}}!dx.precise
// CHECK: dx.op.dot4{{.*}}!dx.precise
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float4 a = Out[0], b = Out[1];
  Out[2] = float4(mad(a.x, a.y, a.z), dot(a, b), 0, 0);
}
