// Constants keep every bit: extreme integers, NaN payloads, and tables of each width.
// ARGS: -T cs_6_2 -enable-16bit-types
// OUT: 0x80000000 0xffffffff 0x8001 0x4100 0xc0040000 0x7fc00123 0x80000000

ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

static const int64_t longs[] = {0, (int64_t)0x8000000000000000ull, -1};
static const uint16_t shorts[] = {1, 0x8001};
static const half halves[] = {0, 2.5};
static const double doubles[] = {0, -2.5L};

[numthreads(1, 1, 1)]
void main() {
    uint one = In.Load(4), low, high;
    Out.Store(0, (uint)(longs[one] >> 32));
    Out.Store(4, (uint)longs[one + 1]);
    Out.Store(8, (uint)shorts[one]);
    Out.Store(12, (uint)asuint16(halves[one]));
    asuint(doubles[one], low, high);
    Out.Store(16, high);
    Out.Store<float>(20, asfloat(0x7fc00123));
    Out.Store(24, (uint)((one ^ 0x8000000000000000ull) >> 32));
}
