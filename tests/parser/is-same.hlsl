// std::is_same compares two types, through aliases and template parameters, without a header.
// ARGS: -T cs_6_0
// OUT: 1 0 1 0 0
RWStructuredBuffer<uint> Out : register(u0);
typedef vector<float, 2> Pair;
template <typename T> bool is_uint() { return std::is_same<T, uint>::value; }

[numthreads(1, 1, 1)]
void main() {
    Out[0] = std::is_same<Pair, float2>::value;
    Out[1] = std::is_same<float, float1>::value;
    Out[2] = is_uint<dword>();
    Out[3] = is_uint<int>();
    Out[4] = std::is_same<const int, int>::value;
}
