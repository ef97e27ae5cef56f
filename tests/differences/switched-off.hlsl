// The warnings on differences can be switched off together, or by name.
// ARGS: -T cs_6_2 -WX -Wno-dxc-differences
// ARGS: -T cs_6_2 -WX -Wno-dxc-sizeof -Wno-dxc-literal-type
// OUT: 2147483652
// WARNING: none
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
    Out[0] = reversebits(1) + sizeof(min16float);
}
