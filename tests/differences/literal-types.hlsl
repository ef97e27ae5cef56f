// Literals that DXC types otherwise are warned of, and typed numbers are not.
// ARGS: -T cs_6_2 -WX
// OUT: 2147483647 2147483647 2147483647 2147483648 2147483648 5 5 6 6 7 7
// WARNING: 13 negative here
// WARNING: 16 reverses a literal in 64 bits
// WARNING: 18 stores each of these literals in 64 bits
StructuredBuffer<uint> In : register(t0);
RWByteAddressBuffer Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    uint c = In[1];
    Out.Store(0, (c ? 0xffffffff : 0) >> 1);
    Out.Store(4, (c ? 0xffffffffu : 0) >> 1);
    Out.Store(8, (c ? 0xffffffff : 0) & 0x7fffffff);
    Out.Store(12, reversebits(1));
    Out.Store(16, reversebits(1u));
    Out.Store2(20, (5).xx);
    Out.Store2(28, (uint2)(6).xx);
    Out.Store2(36, 7);
}
