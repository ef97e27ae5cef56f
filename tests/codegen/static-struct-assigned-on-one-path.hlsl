// A static struct keeps its initial value on the paths that do not assign it a copy.
// ARGS: -T cs_6_0
// OUT: 50 4
struct Settings { uint4 first; uint second[2]; };
cbuffer Overrides : register(b0) { Settings overrides; };
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static Settings settings = {1, 2, 3, 4, 50, 60};

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  if (In[lane] == 1)
    settings = overrides;
  Out[lane] = settings.second[0];
}
