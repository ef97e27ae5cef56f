// A parameter without a length takes arrays of any length.
// ARGS: -T cs_6_0
// OUT: 2 4 9
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint second(uint values[]);
void setFirst(inout uint values[]) { values[0] = 9; }

[numthreads(1, 1, 1)]
void main() {
  uint two[2] = { 1, In[2] }, three[3] = { 3, In[4], 5 };
  Out[0] = second(two);
  Out[1] = second(three);
  setFirst(three);
  Out[2] = three[0];
}

uint second(uint list[]) { return list[1]; }
