// Without 16-bit types, a half stays a half beside a literal, and becomes a float beside an integer.
// ARGS: -T cs_6_0
// OUT: 1 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint which(half) { return 1; }
uint which(float) { return 2; }

[numthreads(1, 1, 1)]
void main() {
  half one = In[1];
  Out[0] = which(one * 2);
  Out[1] = which(one * In[2]);
}
