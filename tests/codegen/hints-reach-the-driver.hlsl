// [loop] and [branch] are recorded as DXC records them.
// ARGS: -T cs_6_0
// CHECK-DAG: llvm.loop.unroll.disable
// CHECK-DAG: dx.controlflow.hints
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  [loop] for (uint i = 0; i < 4; i++)
    [branch] if (In[i] > lane)
      Out[i] = 1;
}
