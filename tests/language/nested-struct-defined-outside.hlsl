// A struct nested in a template may be defined outside it, with other names for the parameters.
// ARGS: -T cs_6_0
// OUT: 7 8
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
template <class T> struct List {
  struct Node;
  static const uint extra = 2;
};
template <class U> struct List<U>::Node {
  U value;
  U more() { return value + extra; }
};

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  List<uint>::Node node = {In[5]};
  Out[0] = node.more();
  Out[1] = sizeof(List<uint2>::Node);
}
