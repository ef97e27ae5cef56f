// A library holds its shaders and exported functions, and nothing that is only internal.
// ARGS: -T lib_6_3
// ARGS: -T lib_6_8 -Od -Zi -Qembed_debug
// ARGS: -T lib_6_5 -validator-version 1.6
// CHECK-NOT: define {{.*}}helper
// CHECK: define float @"\01?twice@@YAMM@Z"(float
// CHECK: define void @first()
// CHECK: define void @second()
// CHECK-DAG: @first, !"first", null, null, [[FIRST:![0-9]+]]}
// CHECK-DAG: [[FIRST]] = !{i32 8, i32 5, i32 4, [[THREADS:![0-9]+]]}
// CHECK-DAG: [[THREADS]] = !{i32 8, i32 4, i32 2}
RWBuffer<float> Values;
groupshared float Tile[64];

float helper(float x) { return x + x; }
export float twice(float x) { return helper(x); }

[shader("compute")] [numthreads(8, 4, 2)]
void first(uint i : SV_GroupIndex) {
    Tile[i] = twice(Values[i]);
    GroupMemoryBarrierWithGroupSync();
    Values[i] = Tile[63 - i];
}

[shader("compute")] [numthreads(1, 1, 1)]
void second(uint i : SV_DispatchThreadID) { Values[i] = WaveActiveSum((double)Values[0]); }
