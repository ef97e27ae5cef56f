// Operands meet in the wider type, unsigned if either is; a shift takes the type of its left side.
// ARGS: -T cs_6_0
// OUT: 0x7ffffffc 0xfffffffc 0 2 0xffffffff 3 0x7ffffffc
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  int minusEight = -(int)In[8];
  bool yes = In[1];
  Out[0] = minusEight / In[2];
  Out[1] = minusEight >> In[1];
  Out[2] = minusEight < In[1];
  Out[3] = yes + yes;
  Out[4] = -yes;
  int seven = In[7];
  seven *= 0.5;
  Out[5] = seven;
  minusEight /= 2u;
  Out[6] = minusEight;
}
