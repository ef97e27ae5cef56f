// An instance of a template is named as DXC spells its arguments.
// ARGS: -T cs_6_0
// JSON: "type": "Handle<unsigned int>",
// JSON: "type": "Handle<Texture2D<vector<float, 4> > >",
// JSON: "type": "Handle<matrix<long long, 2, 3> [4]>",
// JSON: "type": "Tagged<gfx::Kind::Second, true>",
// JSON: "type": "anon",
namespace gfx {
enum Kind { First, Second };
}
template <typename T> struct Handle { uint index; };
template <gfx::Kind K, bool B> struct Tagged {
    struct { uint index; } inner;
};
cbuffer Block {
    Handle<uint> a;
    Handle<Texture2D> b;
    Handle<int64_t2x3[4]> c;
    Tagged<gfx::Second, true> d;
}
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
    Out[0] = a.index;
}
