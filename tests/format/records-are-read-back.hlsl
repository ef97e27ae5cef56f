// Reflection finds each field of a record in the place where the pinned containers have it.
// ARGS: -T cs_6_0 -E run
// PINS: ENTRY_NAME ENTRY_PROPERTIES RECORD_SYMBOL RECORD_NAME RECORD_SPACE RECORD_LOWER_BOUND
// PINS: RECORD_COUNT RECORD_ID SAMPLER_MODE SAMPLER_MODE_COMPARISON VIEW_KIND
// PINS: SRV_SAMPLES UAV_COHERENT UAV_COUNTER UAV_ORDERED
// JSON: "name": "run",
// JSON: "threads": [
// JSON-NEXT: 2,
// JSON: "name": "Block",
// JSON: "size": 12,
// JSON: "type": "SamplerComparisonState",
// JSON: "name": "Samples",
// JSON: "format": "float2",
// JSON: "name": "Counted",
// JSON: "type": "RWStructuredBuffer",
// JSON: "globallyCoherent": false,
// JSON: "name": "Coherent",
// JSON: "type": "RWBuffer",
// JSON: "globallyCoherent": true,
// CHECK: Samples texture f32 2dMS8 T1 t5,space7 3
// CHECK-NEXT: Counted UAV struct r/w+cnt U0 u1 1
// CHECK-NEXT: Coherent UAV f32 buf U1 u2 1
cbuffer Block : register(b2) { float3 place; };
SamplerComparisonState Compare[2] : register(s3);
Texture2D<float> Depth : register(t0);
Texture2DMS<float2, 8> Samples[3] : register(t5, space7);
RWStructuredBuffer<float> Counted : register(u1);
globallycoherent RWBuffer<float> Coherent : register(u2);

[numthreads(2, 3, 4)]
void run() {
  Coherent[Counted.IncrementCounter()] =
      Depth.SampleCmpLevelZero(Compare[1], place.xy, place.z) + Samples[1].Load(0, 1).x;
}
