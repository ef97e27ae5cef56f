// Symbols spell out scopes, templates and parameters as DXC's do, with its back-references.
// ARGS: -T lib_6_9 -enable-16bit-types
// CHECK: @"\01?scalars@@YA_N$f16@F_K0AIAM2@Z"
// CHECK: @"\01?scoped@inner@outer@@YA?AUS@12@U312@W4E@@@Z"
// CHECK: @"\01?instances@@YAXU?$Row@V?$vector@M$0BA@@@$0?2@@V?$matrix@H$01$02@@AIAV2@@Z"
// CHECK: @"\01?arrays@@YA$$BY01MY1M@BCM@$$CBMY02$$CAI@Z"
// CHECK: declare {{.*}} @"\01??HSum@@QAAHH@Z"
// CHECK: declare {{.*}} @"\01??$same@M@@YAMM@Z"
enum E { A };
template <typename T, int N> struct Row { T item; };
template <typename T> T same(T x);
struct Sum { int total; int operator+(int more); };

export bool scalars(half a, int16_t b, uint64_t c, half d, inout float e, out float f) { f = e; return true; }
namespace outer { namespace inner {
struct S { int a; };
export S scoped(S s, E e) { return s; }
} }
export void instances(Row<vector<float, 16>, -3> row, int2x3 m, inout int2x3 n) {}
export float arrays(const float table[12][300], out uint three[3])[2] {
    Sum sum = {1};
    three = (uint[3])(sum + 1);
    return (float[2])same(table[1][2]);
}
