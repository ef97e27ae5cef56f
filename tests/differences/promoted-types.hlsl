// With 16-bit types, DXC still tells min16float from half.
// ARGS: -T cs_6_2 -WX -enable-16bit-types -Wno-conversion
// OUT: 1 1 2 4
// WARNING: 16 calls the 32-bit overload
// WARNING: 18 may take another specialisation
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint pick(min16float value) { return 1; }
uint pick(float value) { return 2; }
template <typename T> struct Kind { static const uint value = 1; };
template <> struct Kind<half> { static const uint value = 2; };
template <typename T> struct Plain { static const uint value = 4; };

[numthreads(1, 1, 1)]
void main() {
    Out[0] = pick((half)In[1]);
    Out[1] = pick((min16float)In[1]);
    Out[2] = Kind<min16float>::value;
    Out[3] = Plain<min16float>::value;
}
