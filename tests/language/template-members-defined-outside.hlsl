// Methods and static members of a template may be defined after it, under other parameter names.
// ARGS: -T cs_6_0
// OUT: 3 4 9 3
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Cell {
  T value;
  T get();
  template <typename U> U next();
  static const T limit;
};
template <typename T> T Cell<T>::get() { return value; }
template <typename A> template <typename B> B Cell<A>::next() { return (B)value + 1; }
template <typename T> static const T Cell<T>::limit = 9;
template <typename T> T sum(T a, T b = 2);

[numthreads(1, 1, 1)]
void main() {
  Cell<int> cell = { In[3] };
  Out[0] = cell.get();
  Out[1] = cell.next<uint>();
  Out[2] = Cell<uint>::limit;
  Out[3] = sum(In[1]);
}

template <typename U> U sum(U x, U y) { return x + y; }
