// 64-bit values, bools and minimum-precision values are laid out the same in every shader model.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_2
// ARGS: -T cs_6_6
// OUT: 3 5 0 0x40080000 1 0x40400000
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Out.Store<uint64_t>(0, In.Load<uint64_t>(8) + 0x200000001ull);
  Out.Store<double>(8, (double)In.Load(12));
  Out.Store<bool>(16, In.Load<bool>(28));
  Out.Store<min16float>(20, (min16float)In.Load(12));
}
