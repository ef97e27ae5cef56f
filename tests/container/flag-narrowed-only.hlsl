// An integer that is narrowed and widened again requires no 16-bit hardware.
// ARGS: -T cs_6_2 -enable-16bit-types
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// OUT: 0xffff8001 0x8001

ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint word = In.Load(4) + 0x38000;
    Out.Store2(0, int2((int16_t)word, (uint16_t)word));
}
