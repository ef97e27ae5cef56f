// A static data member that is read must be defined; it must not read as zero silently.
// ARGS: -T cs_6_0
// ERROR: 7 'weights' is declared but never defined
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Kernel { static const uint weights[2]; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Kernel::weights[In[1]];
}
