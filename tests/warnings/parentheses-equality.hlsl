// Extra parentheses around a comparison are reported if it could have been an assignment.
// ARGS: -T cs_6_0
// WARNING: 9 extra parentheses
RWStructuredBuffer<uint> Out : register(u0);
uint fixed;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
    if ((id == 1))
        Out[0] = 1;
    if ((fixed == 1))
        Out[1] = 1;
    if ((id + 1 == 2))
        Out[2] = 1;
}
