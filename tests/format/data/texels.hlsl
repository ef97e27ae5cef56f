// Every type of component that a typed resource can have.
// ARGS: -T cs_6_6 -enable-16bit-types
// PINS: COMPONENT_I16 COMPONENT_U16 COMPONENT_I32 COMPONENT_U32 COMPONENT_F16 COMPONENT_F32
// PINS: COMPONENT_SNORM_F32 COMPONENT_UNORM_F32 TAG_ATOMIC64 FLAG_TYPED_ATOMIC64
// PINS: FLAG_DOUBLES FLAG_INT64 FLAG_NATIVE_16BIT FLAG_NATIVE_16BIT_MODE
Buffer<bool> Truths;
Buffer<int16_t> Shorts;
Buffer<uint16_t2> UnsignedShorts;
Buffer<int3> Integers;
Buffer<uint4> Words;
Buffer<int64_t> Longs;
Buffer<half> Halves;
Buffer<double> Doubles;
Buffer<snorm float> SignedFloats;
Buffer<unorm float> UnsignedFloats;
Buffer<snorm double> SignedDoubles;
Buffer<unorm double> UnsignedDoubles;
RWBuffer<uint64_t> Atomics;
RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  Out.Store(0, Truths[0] ? 3 : 5);
  Out.Store(8, Shorts[0]);
  Out.Store(16, UnsignedShorts[0].x);
  Out.Store(24, Integers[0].x);
  Out.Store(32, Words[0].x);
  Out.Store(40, Longs[0]);
  Out.Store(48, Halves[0]);
  Out.Store(56, Doubles[0]);
  Out.Store(64, SignedFloats[0]);
  Out.Store(72, UnsignedFloats[0]);
  Out.Store(80, SignedDoubles[0]);
  Out.Store(88, UnsignedDoubles[0]);
  InterlockedAdd(Atomics[0], 1);
}
