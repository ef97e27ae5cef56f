// Arguments are deduced through vectors, matrices, arrays, resources, aliases and instances.
// ARGS: -T cs_6_0
// OUT: 3 6 5 4 8 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T, int N> uint lanes(vector<T, N>) { return N; }
template <typename T, int R, int C> uint cells(matrix<T, R, C>) { return R * C; }
template <typename T, uint N> uint count(T values[N]) { return N; }
template <typename T> T load(StructuredBuffer<T> buffer, uint i) { return buffer[i]; }
template <typename T> using Triple = vector<T, 3>;
template <typename T> uint scalarSize(Triple<T>) { return sizeof(T); }
template <typename T> struct Box { T value; };
template <typename T> T open(Box<T> box) { return box.value; }

[numthreads(1, 1, 1)]
void main() {
  int five[5] = (int[5])0;
  Box<uint> box = { In[2] };
  Out[0] = lanes(float3(1, 2, 3));
  Out[1] = cells((int2x3)0);
  Out[2] = count(five);
  Out[3] = load(In, 4);
  Out[4] = scalarSize((double3)0);
  Out[5] = open(box);
}
