// The common factor of a raw address comes last, where a driver looks for it.
// ARGS: -T cs_6_2
// OUT: 36 37 38 39 40 41 42 43 9 10 11
// CHECK: %[[AT:[0-9]+]] = shl i32 %{{[0-9]+}}, 4
// CHECK-NEXT: rawBufferLoad.i32(i32 139, %dx.types.Handle %{{[0-9]+}}, i32 %[[AT]],
// CHECK: add i32 %[[AT]], 16
// CHECK: %[[TRIPLE:[0-9]+]] = mul i32 %{{[0-9]+}}, 12
// CHECK-NEXT: rawBufferLoad.i32(i32 139, %dx.types.Handle %{{[0-9]+}}, i32 %[[TRIPLE]],
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint first = In.Load(4), row = In.Load(8), pitch = In.Load(12);
  uint at = first * 16 + row * pitch * 16 + first * 32;
  Out.Store4(0, In.Load4(at));
  Out.Store4(16, In.Load4(at + 16));
  Out.Store3(32, In.Load3(pitch * 36 - row * 36 + first * -24 + row * 12));
}
