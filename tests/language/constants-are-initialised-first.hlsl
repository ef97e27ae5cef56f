// A static's initialiser may call a function that uses constants defined or instantiated later.
// ARGS: -T cs_6_0
// OUT: 3 11
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

uint later();
template <typename T> struct Table { static const uint values[2]; };
template <typename T> static const uint Table<T>::values[2] = { 10, 11 };
template <typename T> uint lookUp(uint i) { return Table<T>::values[i]; }

static uint first = later();
static uint second = lookUp<int>(In[1]);
static const uint Three = 3;
uint later() { return Three; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = first;
  Out[1] = second;
}
