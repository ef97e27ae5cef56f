// A `groupshared` parameter refers to its argument, which must be group-shared and of its own type.
// ARGS: -T cs_6_0 -HV 202x
// OUT: 1 2 3 3 11 22 7
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
groupshared uint word;
groupshared float real;
groupshared int other;

uint bump(groupshared uint x) { x += 10; return 1; }
uint bump(groupshared float x) { x += 20; return 2; }
uint bump(double x) { x += 30; return 3; }
uint forward(groupshared float x) { return bump(x); }

[numthreads(1, 1, 1)]
void main() {
    word = In[1];
    real = In[2];
    other = In[7];
    uint local = In[4];
    Out[0] = bump(word);
    Out[1] = forward(real);
    Out[2] = bump(local);
    Out[3] = bump(other);
    Out[4] = word;
    Out[5] = real;
    Out[6] = other;
}
