// Of the function templates that fit equally, the most specialised is called or specialised.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 9 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Box { T value; };
template <typename T, typename U> uint pick(T a, U b) { return 1; }
template <typename T> uint pick(T a, T b) { return 2; }
template <typename T, typename U> uint pick(Box<T> a, U b) { return 3; }
template <typename T> uint pick(Box<T> a, T b) { return 4; }
template <typename T> uint pick(Box<T> a, Box<T> b) { return 5; }
template <> uint pick(Box<bool> a, bool b) { return 9; }

// Both lines declare one template.
template <typename T> __decltype((T)0 + 1u) spelled(T a, uint32_t2 b);
template <typename U> __decltype((U)0 + 1u) spelled(U a, vector<uint, 2> b) { return a + b.y; }

[numthreads(1, 1, 1)]
void main() {
  Box<uint> box = {In[1]};
  Box<bool> flag = {true};
  Out[0] = pick(In[0], 1.0f);
  Out[1] = pick(In[0], In[1]);
  Out[2] = pick(box, 1.0f);
  Out[3] = pick(box, In[0]);
  Out[4] = pick(box, box);
  Out[5] = pick(flag, true);
  Out[6] = spelled(In[1], In[1].xx);
}
