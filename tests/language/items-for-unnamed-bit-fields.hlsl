// After a struct's named fields, a list may have an ignored item for each unnamed bit-field.
// ARGS: -T cs_6_0 -Wno-dxc-bitfields
// OUT: 0x201 0x201 4 0x504 0x201 7 0x809
// WARNING: 15 this item is ignored
// WARNING: 16 this item is ignored
// WARNING: 17 this item is ignored
// WARNING: 18 this item is ignored
RWStructuredBuffer<uint> Out : register(u0);
struct Packed { uint low : 4; uint : 4; uint high : 4; };
struct Outer { Packed packed; uint after; };
struct Three { Packed whole; uint between; Packed listed; };

[numthreads(1, 1, 1)]
void main() {
  Packed one = {1, 2, 3};
  Outer outer = {{uint2(1, 2), 3}, 4};
  Packed two[2] = {1, 2, 3, 4, 5, 6};
  Three three = {one, 7, 9, 8, 0};
  Out[0] = (uint)one;
  Out[1] = (uint)outer.packed;
  Out[2] = outer.after;
  Out[3] = (uint)two[1];
  Out[4] = (uint)three.whole;
  Out[5] = three.between;
  Out[6] = (uint)three.listed;
}
