// A constant index outside its array is an error, unless a constant condition may skip it.
// ARGS: -T cs_6_0
// ERROR: 15 index 2 is out of bounds for 'uint[2]'
// ERROR: 16 index -1 is out of bounds for 'uint2x2'
RWStructuredBuffer<uint> Out : register(u0);

static const uint Count = 2;
uint guarded(uint values[Count]) { return Count > 2 ? values[2] : 0; }

[numthreads(1, 1, 1)]
void main() {
  uint values[Count] = { 1, 2 };
  uint2x2 m = 0;
  Out[0] = guarded(values);
  Out[1] = values[Count];
  Out[2] = m[-1].x;
}
