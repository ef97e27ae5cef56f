// Reads of a cbuffer that DXC makes at the wrong address are warned of.
// ARGS: -T cs_6_2 -WX
// OUT: 2 24 8 46 46 72 72 72
// WARNING: 22 starts inside a row
// WARNING: 23 64-bit matrices
// WARNING: 25 a whole row of the cbuffer for each element
// WARNING: 28 row by row in this copy to 'changed'
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer Constants : register(b0) {
    uint first;
    uint2x1 thin;
    uint4 gap;
    uint64_t3x2 wide[2];
    uint4 rows[4];
    uint2x3 matrices[2];
}
uint read(uint2x3 given[2]) { return given[1]._12; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = thin._21;
    Out[1] = (uint)wide[1]._11;
    Out[2] = (uint)wide[0]._11;
    Out[3] = ((uint[16])rows)[In[6]];
    uint words[16] = (uint[16])rows;
    Out[4] = words[In[6]];
    uint2x3 changed[2] = matrices;
    changed[0]._11++;
    Out[5] = changed[1]._12;
    uint2x3 unchanged[2] = matrices;
    Out[6] = unchanged[1]._12;
    Out[7] = read(matrices);
}
