// One of each kind of variable, type and binding.
struct Empty {};
struct cube { float3 size; uint low : 5; int high : 9; Empty nothing; };
struct Nested { cube cubes[2][3]; row_major double3x3 turn; min16float2x3 small; bool flags[1]; };
template <typename T> struct Pair { T first, second; };
// DXC's reflection takes these for objects.
struct BufferInfo { uint index; };
struct redTexture2DArrayHandle { uint index; };
struct Handles { float before; BufferInfo infos[2]; redTexture2DArrayHandle texture; };

cbuffer Bindless { BufferInfo info; redTexture2DArrayHandle textures[3]; Handles handles; };
cbuffer Frame { uint count; Nested nested; int64_t3 wide[2]; uint8_t4_packed packed; float1 one; };
tbuffer Table { float4x2 rows; uint2 spare; };
ConstantBuffer<Pair<half2> > Pairs[2] : register(b3, space1);
StructuredBuffer<Nested> Trees[2][2];
RWStructuredBuffer<float3x2> Matrices;
AppendStructuredBuffer<cube> Cubes;
Texture2DMS<unorm float3, 4> Samples;
TextureCubeArray<snorm float2> Skies[] : register(t0, space2);
RWTexture3D<int> Volume;
Buffer<double> Doubles;
RWByteAddressBuffer Bytes;
SamplerComparisonState Shadow;
SamplerState Linear;
Texture2D<float> Depth;

export float shade(float2 uv) { return Depth.SampleCmpLevelZero(Shadow, uv, one.x) + Trees[1][0][0].turn._11; }

[shader("compute")] [numthreads(2, 3, 4)]
void main() {
    Cubes.Append(nested.cubes[1][count]);
    Matrices[0] = Pairs[1].first.x + rows._11 + Samples.Load(0, 1).x + shade(1);
    Volume[uint3(0, 0, 0)] = Skies[count].SampleLevel(Linear, 1, 0).x + int(Doubles[0]);
    Bytes.Store(info.index, packed);
}
