// Words that follow each other in one record are loaded together, but not across a write, a guard or
// the start of a record.
// ARGS: -T cs_6_2
// OUT: 21 9 0 0 5 14
// CHECK: rawBufferLoad{{.*}}, i8 1,
// CHECK: rawBufferLoad{{.*}}, i8 7,
// CHECK-COUNT-7: call {{.*}}rawBufferLoad{{.*}}, i8 1,
// CHECK-NOT: call {{.*}}rawBufferLoad
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint two = In.Load(8), at = two * 12;
  uint first = In.Load(at), second = In.Load(at + 4);
  Out.Store(0, first + second + In.Load(at + 8));

  uint before = Out.Load(two * 8);
  Out.Store(two * 8 + 4, 9);
  Out.Store(4, before + Out.Load(two * 8 + 4));

  uint zero = In.Load(0) * 4;
  uint outside = In.Load(zero - 4);
  Out.Store(8, outside + In.Load(zero));

  uint guard = In.Load(two * 20);
  Out.Store(16, guard / 2);
  if (guard) Out.Store(20, In.Load(two * 20 + 4) + 3);
}
