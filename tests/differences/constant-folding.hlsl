// What DXC folds to another value than it computes at run time is warned of.
// ARGS: -T cs_6_2 -WX -HV 2018
// OUT: 0 2 64 1 3 7 3 1
// WARNING: 11 folds this shift
// WARNING: 21 folds this shift
// WARNING: 23 skips this side
// WARNING: 25 folds atan2(0, 0) to 0
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
static const uint WIDTH = 32;
static const uint MASK = (1u << WIDTH) - 1;
static const uint GUARDED = WIDTH < 32 ? 1u << WIDTH : 2u;
uint marked() { return Out[5] = 7; }
uint unmarked() { uint local = In[4]; local++; return local; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = MASK;
    Out[1] = GUARDED;
    Out[2] = 32u << 33u;
    if (32u << 33u)
        Out[3] = 1;
    Out[4] = WIDTH > 32 ? marked() : 3;
    Out[6] = WIDTH > 32 ? unmarked() : 3;
    Out[7] = atan2(0, 0) > 1;
}
