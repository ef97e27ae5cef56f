// An explicit specialisation is an ordinary struct, so it is checked even if nothing uses it.
// ARGS: -T cs_6_0
// ERROR: 7 undeclared identifier 'MISSING_ID'
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct Reader {};
template <> struct Reader<int> { static const uint id = MISSING_ID; };

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 1;
}
