// A label inside a plain block still belongs to its switch.
// ARGS: -T cs_6_0
// OUT: 10 11
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint run(uint selector) {
  uint total = 0;
  switch (selector) {
  case 0: {
    total += 1;
  case 1:
    total += 10;
  } break;
  default: total = 99;
  }
  return total;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = run(In[1]);
  Out[1] = run(In[0]);
}
