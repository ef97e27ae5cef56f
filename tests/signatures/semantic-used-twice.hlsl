// A matrix takes an index for each of its columns, and letter case does not tell semantics apart.
// ARGS: -T vs_6_0
// ERROR: 6 the semantic 'World3' is used twice
// NOTE: 5 its first use is here
void main(float3x4 world : WORLD,
          float scale : World3) {}
