// A loop whose test turns out to be always true has no exit.
// ARGS: -T cs_6_0
// ARGS: -T cs_6_0 -Od
// ERROR: 10 the loop has no exit
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  bool goes_on = true;
  for (uint i = 0; goes_on; i++) {
    Out[i] = 1;
    if (id)
      goes_on = true;
  }
}
