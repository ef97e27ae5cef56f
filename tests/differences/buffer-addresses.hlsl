// Reads of matrices in structured and raw buffers that DXC makes at the wrong address are warned of.
// ARGS: -T cs_6_2 -WX -enable-16bit-types
// WARNING: 19 steps by 4 bytes
// WARNING: 22 row by row with Load
// WARNING: 24 reads the first element
// WARNING: 27 reads the first element
// WARNING: 28 from a raw buffer row by row
// WARNING: 31 reads the first element
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Narrow { uint16_t2x2 m; };
struct Record { uint key; uint2x2 m; uint2x2 several[2]; };
StructuredBuffer<Narrow> Narrows;
StructuredBuffer<uint2x2> Matrices;
ByteAddressBuffer Raw;

[numthreads(1, 1, 1)]
void main() {
    Out[0] = Narrows[0].m._12;
    Narrow narrow = Narrows[0];
    Out[1] = narrow.m._12;
    Out[2] = Matrices.Load(1)._12;
    Out[3] = Matrices[1]._12;
    Out[4] = Raw.Load<Record>(0).m._12;
    Record record = Raw.Load<Record>(0);
    Out[5] = record.m._12;
    Out[6] = record.several[1]._12;
    Out[7] = Raw.Load<column_major uint2x2>(0)._12;
    Out[8] = Raw.Load<uint2x2>(0)._12;
    Record again = record;
    Out[9] = again.several[0]._21;
}
