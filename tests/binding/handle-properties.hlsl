// From 6.6 a handle is annotated with its kind, flags, and format, stride or size.
// ARGS: -T cs_6_6
// CHECK-DAG: ResBind { i32 2, i32 -1, i32 1, i8 0 }, i32 7, i1 false)
// CHECK-DAG: ResourceProperties { i32 2, i32 526 }
// CHECK-DAG: ResourceProperties { i32 3, i32 262409 }
// CHECK-DAG: ResourceProperties { i32 37644, i32 16 }
// CHECK-DAG: ResourceProperties { i32 20491, i32 0 }
// CHECK-DAG: ResourceProperties { i32 13, i32 20 }
// CHECK-DAG: ResourceProperties { i32 32782, i32 0 }
struct Item { double weight; uint id; };
Texture2D<unorm float2> textures[] : register(t2, space1);
Texture2DMS<float, 4> samples;
RWStructuredBuffer<Item> items;
globallycoherent RWByteAddressBuffer bytes;
SamplerComparisonState compare;
cbuffer Block { float4 a; float b; }

[numthreads(1, 1, 1)]
void main() {
    items[items.IncrementCounter()].id =
        textures[5].SampleCmpLevelZero(compare, 0, b) + samples.Load(int2(0, 0), 1) + bytes.Load(0);
}
