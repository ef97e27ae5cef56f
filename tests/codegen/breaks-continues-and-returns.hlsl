// Values are merged rightly at every exit of nested loops and switches.
// ARGS: -T cs_6_0
// OUT: 1001 8 777 64
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint walk(uint seed) {
  uint sum = 0;
  for (uint i = 0; i < In[4]; i++) {
    if (i == seed && seed != 0)
      continue;
    for (uint j = 0;; j++) {
      if (j > i)
        break;
      switch (seed) {
      case 0: return sum + 1001;
      case 2: sum += 100;
      case 3: sum += 10; break;
      default: sum++; continue;
      }
      sum += j;
    }
  }
  return sum;
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Out[lane] = walk(In[lane]);
}
