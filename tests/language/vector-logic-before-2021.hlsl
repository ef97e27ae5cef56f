// Before HLSL 2021, `?:` and `&&` work lane by lane, and structs of one layout convert.
// ARGS: -T cs_6_0 -HV 2018
// OUT: 6 5 0 1 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct First { uint value; };
struct Second { uint other; };

[numthreads(1, 1, 1)]
void main() {
  uint2 flags = uint2(In[0], In[1]);
  uint2 chosen = flags ? 5 : uint2(6, 7);
  bool2 both = flags && true;
  First first = { In[3] };
  Second second = first;
  Out[0] = chosen.x;
  Out[1] = chosen.y;
  Out[2] = both.x;
  Out[3] = both.y;
  Out[4] = second.other;
}
