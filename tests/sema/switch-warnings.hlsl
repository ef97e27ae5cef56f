// A switch on an enum without a default should name every value, and one on a bool is suspect.
// ARGS: -T cs_6_0
// WARNING: 12 no case for 'LOW'
// WARNING: 15 is a bool
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
enum Mode { OFF, LOW, HIGH, FULL = HIGH };

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Mode mode = (Mode)In[0];
  switch (mode) { case OFF: case HIGH: Out[0] = 1; }
  switch (mode) { case OFF: case LOW: case HIGH: Out[1] = 1; }
  switch (mode) { case OFF: Out[2] = 1; break; default: break; }
  switch (id > 0) { case 1: Out[3] = 1; }
}
