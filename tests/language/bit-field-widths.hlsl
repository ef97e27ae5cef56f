// A bit-field's width may be any constant but a lone name, which is a semantic.
// ARGS: -T cs_6_0
// OUT: 3 7 15
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

static const uint two = 2;
struct Widths { static const uint three = 3; };
struct Packed { uint a : (two); uint b : Widths::three; uint c : sizeof(uint); };

[numthreads(1, 1, 1)]
void main() {
  Packed p = {~In[0], ~In[0], ~In[0]};
  Out[0] = p.a;
  Out[1] = p.b;
  Out[2] = p.c;
}
