// After a member's name, `<` opens template arguments only if a call follows them.
// ARGS: -T cs_6_2
// OUT: 2 1 1 8 4 1
RWStructuredBuffer<uint> Out : register(u0);
ByteAddressBuffer In : register(t0);
struct Queue { uint Load; };
struct Scale {
    template <uint N> uint by(uint x) { return x * N; }
};

[numthreads(1, 1, 1)]
void main() {
    Queue q = {1};
    Scale s;
    Out[0] = In.Load<uint>(8);
    Out[1] = q.Load < 2;
    Out[2] = q.Load < 2 && 3 > (q.Load);
    Out[3] = s.by<(3 > 2) + 3>(2);
    Out[4] = s.by<(8 >> 1)>(1);
    Out[5] = In.Load<vector<uint, 2> >(0).y;
}
