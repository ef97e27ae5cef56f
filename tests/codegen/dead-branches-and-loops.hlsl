// Branches and loops that decide nothing go, however deep they lie, and release their resources.
// ARGS: -T cs_6_0
// OUT: 1
// CHECK-NOT: {{Unused|Bounds|br i1|switch}}
StructuredBuffer<uint> Unused : register(t1);
RWStructuredBuffer<uint> Out : register(u0);
cbuffer Bounds : register(b1) { uint count; }
#define NEST(x) if (Unused[sum] > 1) { for (uint i = 0; i < count; i++) { sum += i; x } }

[numthreads(1, 1, 1)]
void main() {
  uint sum = 0;
  NEST(NEST(NEST(NEST(NEST(NEST(switch (Unused[9]) { case 1: sum++; break; case 2: continue; }))))))
  Out[0] = 1;
}
