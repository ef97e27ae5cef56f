// A #pragma pack_matrix holds from where it stands, also within a method that is parsed later.
// ARGS: -T cs_6_0
// OUT: 1 2
RWStructuredBuffer<uint> Out : register(u0);
struct Holder {
    void nothing() {
#pragma pack_matrix(row_major)
    }
};
struct Rows { uint2x2 m; };
#pragma pack_matrix(column_major)
struct Columns { uint2x2 m; };
ByteAddressBuffer In : register(t0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = In.Load<Rows>(0).m[0][1];
    Out[1] = In.Load<Columns>(0).m[0][1];
}
