// A static member needs no definition where a constant condition keeps code from it.
// ARGS: -T cs_6_0
// OUT: 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <bool HasTable> struct Traits { static const uint table[2]; };
template <bool HasTable> uint weight(uint i) {
  if (HasTable) return Traits<HasTable>::table[i];
  return 1;
}
static uint unused = Traits<false>::table[0];

[numthreads(1, 1, 1)]
void main() { Out[0] = weight<false>(In[1]); }
