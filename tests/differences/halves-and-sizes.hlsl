// Without 16-bit types, DXC widens a choice of half vectors and halves the size of min16float.
// ARGS: -T cs_6_2 -WX
// OUT: 1 1 3 4 8
// WARNING: 15 calls the 32-bit overload
// WARNING: 18 counts 2 bytes
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint pick(half2 value) { return 1; }
uint pick(float2 value) { return 2; }
uint only(half2 value) { return 3; }

[numthreads(1, 1, 1)]
void main() {
    half2 a = In[1], b = In[2];
    Out[0] = pick(In[1] ? a : b);
    Out[1] = pick(a);
    Out[2] = only(In[1] ? a : b);
    Out[3] = sizeof(min16float);
    Out[4] = sizeof(min16float2);
}
