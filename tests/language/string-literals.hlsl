// A string literal that is subscripted or passed is an array of its characters and a zero.
// ARGS: -T cs_6_0
// OUT: 4 6 99 0 294 1 1 27
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T, uint N> uint lengthOf(T text[N]) { return N; }
template <uint N> struct Count { static const uint value = N; };
template <typename T, uint N> Count<N> count(T text[N]);
template <typename T, uint N> uint sum(T text[N]) {
  uint total = 0;
  for (uint i = 0; i < N; i++) total += text[i];
  return total;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = lengthOf("abc");
  Out[1] = __decltype(count("ab" "c\n\x41"))::value;
  Out[2] = "abcdefgh"[In[2]];
  Out[3] = "abc"[3];
  Out[4] = sum("abc");
  Out[5] = "\xe9"[0] == '\xe9';
  Out[6] = lengthOf("");
  Out[7] = "\e"[0];
}
