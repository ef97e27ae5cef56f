// As in DXC, a literal in a raw buffer's atomic is signed if all its numbers are negated, or if it
// has to be widened to 64 bits. The operations are 4 and 5 for signed, 6 and 7 for unsigned.
// ARGS: -T cs_6_6
// CHECK: atomicBinOp.i64(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 4, i32 0,
// CHECK: atomicBinOp.i64(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 6, i32 8,
// CHECK: atomicBinOp.i32(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 7, i32 16,
// CHECK: atomicBinOp.i32(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 5, i32 20,
// CHECK: atomicBinOp.i32(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 7, i32 24,
// CHECK: atomicBinOp.i32(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 7, i32 28,
// CHECK: atomicBinOp.i32(i32 78, %dx.types.Handle %{{[0-9]+}}, i32 5, i32 32,
RWByteAddressBuffer Out;

[numthreads(2, 1, 1)]
void main(uint c : SV_GroupIndex) {
  Out.InterlockedMin64(0, 7);
  Out.InterlockedMin64(8, 0x100000000);
  Out.InterlockedMax(16, c ? 1 : -2);
  Out.InterlockedMax(20, c ? -1 : -2);
  Out.InterlockedMax(24, 7);
  Out.InterlockedMax(28, 3 - 10);
  Out.InterlockedMax(32, -(3 + 4));
}
