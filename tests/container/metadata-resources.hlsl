// Each class of resource has its own record: id, symbol, name, space, register, count, and the rest.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_6
// CHECK-DAG: !"", i32 2, i32 3, i32 1, i32 3, i32 4, ![[FLOAT:[0-9]+]]}
// CHECK-DAG: ![[FLOAT]] = !{i32 0, i32 9}
// CHECK-DAG: !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, ![[STRIDE:[0-9]+]]}
// CHECK-DAG: ![[STRIDE]] = !{i32 1, i32 12}
// CHECK-DAG: !"", i32 0, i32 2, i32 1, i32 11, i1 true, i1 false, i1 false, null}
// CHECK-DAG: !"", i32 1, i32 0, i32 -1, i32 2, i32 0, ![[FLOAT]]}
// CHECK-DAG: !"", i32 0, i32 5, i32 1, i32 20, null}
// CHECK-DAG: !"", i32 0, i32 7, i32 1, i32 1, null}

Texture2DMS<float, 4> Samples : register(t3, space2);
Texture2D<float> Depths[] : register(t0, space1);
RWStructuredBuffer<float3> Out : register(u1);
globallycoherent RWByteAddressBuffer Shared : register(u2);
SamplerComparisonState Less : register(s7);
cbuffer Settings : register(b5) {
    float4 place;
    uint index;
};

[numthreads(1, 1, 1)]
void main() {
    float depth = Depths[index].SampleCmpLevelZero(Less, place.xy, place.z);
    Out[Out.IncrementCounter()] = Samples.Load(0, 1) + depth + Shared.Load(0);
}
