// A template's body sees a later overload only through a struct among the arguments.
// ARGS: -T cs_6_0
// OUT: 1 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Tag {};
uint kind(float) { return 1; }
template <typename T> uint kindOf(T value) { return kind(value); }
uint kind(uint) { return 2; }
uint kind(Tag) { return 3; }

[numthreads(1, 1, 1)]
void main() {
  Tag tag;
  Out[0] = kindOf(In[0]);
  Out[1] = kindOf(tag);
}
