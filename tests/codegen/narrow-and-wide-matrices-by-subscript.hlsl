// Subscripts of 16- and 64-bit matrices follow the buffer's layout.
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 0x00230022 0x00000000 0x00070005
// A column of four 64-bit values takes two rows, so an element of the array takes 24 words.
cbuffer Wide : register(b0) { uint64_t4x3 wide[2]; };
StructuredBuffer<uint> In : register(t0);
struct Narrow { uint16_t2 found; row_major uint16_t2x2 cells; };
RWStructuredBuffer<Narrow> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint one = In[1];
  uint64_t cell = wide[one][one][one];
  Out[0].found = uint16_t2(cell, cell >> 32);
  Out[0].cells[one] = uint16_t2(5, 7);
}
