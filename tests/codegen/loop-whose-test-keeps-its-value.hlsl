// A loop that never ends once it is entered is valid, also where its variable seems to be written.
// ARGS: -T cs_6_0
// OUT: 0 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static const bool GivesUp = false;

[numthreads(1, 1, 1)]
void main() {
  uint n = In[0];
  while (n > 3) {
    Out[0]++;
    if (GivesUp) n = 0;
  }
  Out[1] = 1;
}
