// A raw buffer's Load takes a bare matrix row by row; a struct's, and Store, follow the orientation.
// ARGS: -T cs_6_0
// OUT: 1 2 0 1 2 3 0 2 1 3
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

struct Wrapped { uint2x2 m; };
typedef row_major uint2x2 Rows;

[numthreads(1, 1, 1)]
void main() {
    uint2x2 m = In.Load<uint2x2>(0);
    Out.Store(0, m[0][1]);
    Out.Store(4, In.Load<Wrapped>(0).m[0][1]);
    Out.Store<Rows>(8, m);
    Out.Store(24, m);
}
