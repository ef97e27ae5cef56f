// A method is checked only if it is called, and an instance is completed only if it is used.
// ARGS: -T cs_6_0
// OUT: 3 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <int N> struct Counter {
  uint total;
  Counter<N + 1> next() { Counter<N + 1> result = { total + N }; return result; }
};
template <typename T> struct Wrapper {
  T value;
  T first() { return value; }
  T third() { return value.z; }
};

[numthreads(1, 1, 1)]
void main() {
  Counter<1> counter = { In[0] };
  Wrapper<uint> wrapper = { In[1] };
  Out[0] = counter.next().next().total;
  Out[1] = wrapper.first();
}
