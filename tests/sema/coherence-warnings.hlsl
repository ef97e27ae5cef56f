// Copying a resource to one of another coherence is warned of.
// ARGS: -T cs_6_0
// WARNING: 10 loses 'globallycoherent'
// WARNING: 14 loses 'globallycoherent'
// WARNING: 15 adds 'globallycoherent'
globallycoherent RWBuffer<uint> Coherent;
RWBuffer<uint> Plain;

void store(RWBuffer<uint> to) { to[0] = 1; }
RWBuffer<uint> pick() { return Coherent; }

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  store(Coherent);
  globallycoherent RWBuffer<uint> local = Plain;
  local = Coherent;
  store(Plain);
}
