// A struct in a function may have methods, and use the function's constants.
// ARGS: -T cs_6_0
// OUT: 6
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  const uint count = 2;
  struct Local {
    uint values[count];
    uint scaled() { return values[1] * count; }
  };
  Local local = { 0, In[3] };
  Out[0] = local.scaled();
}
