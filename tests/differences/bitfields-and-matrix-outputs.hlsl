// Casts that DXC takes by integers, and outputs that it transposes, are warned of.
// ARGS: -T cs_6_2 -WX
// OUT: 2 2 0 2
// WARNING: 13 casts each bit-field as the whole integer
// WARNING: 17 transposes the matrix
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Packed { uint low : 4; uint high : 4; };
struct Apart { uint low : 4; uint high; };

[numthreads(1, 1, 1)]
void main() {
    Out[0] = ((Packed)uint2(In[1], In[2])).high;
    Out[1] = ((Apart)uint2(In[1], In[2])).high;
    Out[2] = ((Packed)0).high;
    float2x2 whole;
    modf(float2x2(In[1], In[2], In[3], In[4]), whole);
    Out[3] = whole._12;
}
