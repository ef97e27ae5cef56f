// A variable or a static function is unused if nothing names it, even in code that is not checked.
// ARGS: -T cs_6_0 -Wall -Wno-unneeded-internal-declaration
// WARNING: 12 'counter' is not used
// WARNING: 13 'spare' is not used
// WARNING: 16 'idle' is not used
// WARNING: 17 'member' is not used
// WARNING: 18 'pick' is not used
// WARNING: 27 'forgotten' is not used
RWStructuredBuffer<uint> Out : register(u0);
uint uniform_value;
groupshared uint shared_value;
static uint counter;
static const uint spare = 1;
static const uint loaded = Out[9];
static const uint size = 8, bias = 1, factor = 2;
namespace N { static void idle() {} }
struct S { static const uint member = 1; static void method() {} };
static uint pick(float x) { return 1; }
static uint pick(uint x) { return x; }
static uint only_in_template(uint x) { return x; }
template <typename T> T never(T x) { return x * factor + only_in_template(1u); }
uint with_default(uint x = bias) { return x; }
[numthreads(size, 1, 1)] void other() {}

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
    float3 forgotten = 1;
    uint written, measured = 0, discarded = 0;
    written = 1;
    (void)discarded;
    Out[0] = pick(id) + (uint)sizeof(measured);
}
