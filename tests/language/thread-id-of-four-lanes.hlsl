// A thread's ID may have a fourth lane, which is 0, or the type of an enum.
// ARGS: -T cs_6_0
// OUT: 0 1001 10 1011
RWStructuredBuffer<uint> Out : register(u0);
enum Index { FIRST };

[numthreads(2, 2, 1)]
void main(uint4 id : SV_DispatchThreadID, int4 local : SV_GroupThreadID, Index index : SV_GroupIndex) {
  Out[index] = id.x + 10 * id.y + 100 * (id.w + local.w) + 1000 * local.x;
}
