// As in DXC, x + (y - x) is y, so a load that feeds only x requires nothing.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1

RWBuffer<float2> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    Out[id] = lerp(Out[id], id, 1);
}
