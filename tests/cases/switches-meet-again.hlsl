// Lanes meet again after a switch, so no case of the first may jump straight into the second's wave operation.
// ARGS: -T cs_6_0
// CHECK: switch
// CHECK: switch i32 %{{[0-9]+}}, label %[[DEFAULT:[0-9]+]] [
// CHECK: {{^}}[[DEFAULT]]: {{ *}}; preds = %{{[0-9]+$}}
// CHECK-NEXT: dx.op.waveActiveOp
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(32, 1, 1)]
void main(uint i : SV_DispatchThreadID) {
  uint x = Out[i];
  switch (x) { case 0: Out[50] = 1; break; case 1: Out[60] = 2; break; }
  switch (x) { case 3: Out[70] = 1; break; case 4: Out[90] = 1; break; default: Out[i] = WaveActiveSum(x); }
}
