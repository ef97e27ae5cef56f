// As in DXC, a matrix that depends on a template's parameter has the default orientation.
// ARGS: -T cs_6_0 -WX
// OUT: 15 15 15 15 15 12 12 12 12
// WARNING: 13 'Slot<matrix<unsigned int, 3, 4> >::m' is column-major
// WARNING: 14 is column-major
// WARNING: 15 is column-major
// WARNING: 16 is column-major
// WARNING: 17 is column-major
RWStructuredBuffer<uint> Out : register(u0);

#pragma pack_matrix(row_major)
template <int R> using Rows = matrix<uint, R, 4>;
template <typename M> struct Slot { M m; uint after; };
template <typename T> struct OfScalar { matrix<T, 3, 4> m; uint after; };
template <int R> struct ByTypedef { using M = matrix<uint, R, 4>; M m; uint after; };
template <int R> struct ByConstant { static const int N = 3; matrix<uint, N, 4> m; uint after; };
template <int R> struct ByAlias { Rows<R> m; uint after; };
template <int R> struct Fixed { matrix<uint, 3, 4> m[R]; uint after; };
template <int R> struct FixedAlias { Rows<3> m; uint after; };
struct Outside { ByTypedef<3>::M m; uint after; };
struct OutsideAlias { Rows<3> m; uint after; };
template <int R> struct NotInABuffer { matrix<uint, R, 4> m; };

cbuffer Constants : register(b0) {
    Slot<row_major uint3x4> a : packoffset(c0);
    OfScalar<uint> b : packoffset(c0);
    ByTypedef<3> c : packoffset(c0);
    ByConstant<2> d : packoffset(c0);
    ByAlias<3> e : packoffset(c0);
    Fixed<1> f : packoffset(c0);
    FixedAlias<1> g : packoffset(c0);
    Outside h : packoffset(c0);
    OutsideAlias i : packoffset(c0);
}

[numthreads(1, 1, 1)]
void main() {
    NotInABuffer<3> local;
    uint words[] = {a.after, b.after, c.after, d.after, e.after, f.after, g.after, h.after, i.after};
    for (uint n = 0; n < 9; n++)
        Out[n] = words[n];
}
