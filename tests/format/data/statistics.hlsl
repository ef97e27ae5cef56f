// LLVM's own instructions: how they access memory, and how STAT counts them.
// ARGS: -T cs_6_6
// PINS: FLAG_GROUPSHARED_ATOMIC64 GROUPSHARED_SPACE
groupshared uint64_t shared_longs[6];
RWBuffer<uint> Words;
RWBuffer<int> Integers;
RWBuffer<float> Floats;

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
  uint u = Words[0], v = Words[1];
  int i = Integers[0], j = Integers[1];
  float f = Floats[0], g = Floats[1];
  Words[0] = u / v;
  Words[1] = u % id;
  Words[2] = u & v;
  Words[3] = u | id;
  Words[4] = v ^ id;
  Words[5] = u >> 3;
  Words[6] = v << 5;
  Words[7] = f < g;
  Integers[0] = i + j;
  Integers[1] = i - j;
  Integers[2] = i * j;
  Integers[3] = i / j;
  Integers[4] = j % i;
  Integers[5] = i >> 3;
  Integers[6] = f;
  Floats[0] = f + g;
  Floats[1] = f - g;
  Floats[2] = f * g;
  Floats[3] = f / g;
  Floats[4] = u;

  shared_longs[id] = i;
  InterlockedAdd(shared_longs[u], 1);
  InterlockedCompareStore(shared_longs[id], u, v);
  Words[8] = shared_longs[v];

  uint local[5];
  local[u] = v;
  local[v] = id;
  [branch] if (i < j) Words[9] = local[id];
}
