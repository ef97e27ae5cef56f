// The five swaps of a bit reversal become Bfrev, in either order and spelling; four do not.
// ARGS: -T cs_6_0
// OUT: 0x13000000 0x13000000 0x1300
// CHECK-COUNT-2: call i32 @dx.op.unary.i32(i32 30,
// CHECK-NOT: call i32 @dx.op.unary.i32(i32 30,
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint mask_first(uint x, uint count, uint low) { return (x & low) << count | (x & ~low) >> count; }
uint shift_first(uint x, uint count, uint low) { return (x >> count & low) | (x & low) << count; }

uint within_halves(uint x) {
  x = mask_first(mask_first(x, 1, 0x55555555), 2, 0x33333333);
  return mask_first(mask_first(x, 4, 0x0f0f0f0f), 8, 0x00ff00ff);
}

[numthreads(1, 1, 1)]
void main() {
  uint x = In[200], y = In[199] + 1;
  Out[0] = within_halves(x << 16 | x >> 16);
  y = shift_first(shift_first(y, 8, 0x00ff00ff), 4, 0x0f0f0f0f);
  y = shift_first(shift_first(y, 2, 0x33333333), 1, 0x55555555);
  Out[1] = y >> 16 | y << 16;
  Out[2] = within_halves(x);
}
