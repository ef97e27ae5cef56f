// Binary operators, subscripts and calls can be methods, also templates.
// ARGS: -T cs_6_0
// OUT: 3 6 1 8 5
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Number {
  uint value;
  uint operator[](uint i) { return value + i; }
  uint operator()(uint a, uint b) { return a * b; }
  bool operator==(Number other) { return value == other.value; }
  template <typename T> uint operator*(T factor) { return value * factor; }
};

[numthreads(1, 1, 1)]
void main() {
  Number two = { In[2] };
  Out[0] = two[1];
  Out[1] = two(2, 3);
  Out[2] = two == two;
  Out[3] = two * 4u;
  Out[4] = two.operator[](3);
}
