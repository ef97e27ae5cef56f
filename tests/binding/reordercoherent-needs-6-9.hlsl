// A reordercoherent resource that is used needs shader model 6.9.
// ARGS: -T cs_6_8
// ERROR: 4 needs shader model 6.9
reordercoherent RWBuffer<uint> Used;
reordercoherent RWBuffer<uint> Unused;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Used[0] = id;
}
