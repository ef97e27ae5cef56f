// A variable is not written until its initialiser is done.
// ARGS: -T cs_6_0
// WARNING: 10 'sum' is read here before it is written
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint given = In[1];
  uint sum = sum + given;
  Out[0] = given;
}
