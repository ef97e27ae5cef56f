// Every annotation of a struct's member.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_2 -enable-16bit-types
// PINS: ANNOTATIONS_OF_STRUCTS ORIENTATION_ROW_MAJOR ORIENTATION_COLUMN_MAJOR
// PINS: FIELD_MATRIX FIELD_OFFSET FIELD_SEMANTIC FIELD_NAME FIELD_COMPONENT FIELD_PRECISE
// PINS: FIELD_USED FIELD_BIT_FIELDS FIELD_BIT_WIDTH FIELD_VECTOR_SIZE
// PINS: COMPONENT_I1 COMPONENT_I64 COMPONENT_U64 COMPONENT_F64 COMPONENT_SNORM_F16
// PINS: COMPONENT_UNORM_F16 COMPONENT_SNORM_F64 COMPONENT_UNORM_F64
// PINS: COMPONENT_PACKED_S8X32 COMPONENT_PACKED_U8X32 CBUFFER_ROW
struct Base {
  int inherited;
};
struct Inner : Base {
  uint low : 3;
  uint high : 9;
  float2 place : TEXCOORD1;
  precise float exact;
};
cbuffer Block {
  bool truth;
  min16float narrow;
  snorm min16float signedNarrow;
  unorm min16float unsignedNarrow;
  row_major float2x3 rows;
  column_major int3x2 columns;
  double wide[2];
  snorm double signedWide;
  unorm double unsignedWide;
  uint64_t2 longs;
  int8_t4_packed signedBytes;
  uint8_t4_packed unsignedBytes;
  Inner inner;
};
uint loose, spare;
float2x2 turn;
RWBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = columns._m00;
  Out[1] = inner.inherited;
  Out[2] = loose;
}
