// A variable may have the name of its struct.
// ARGS: -T cs_6_0
// OUT: 1 2
RWStructuredBuffer<uint> Out : register(u0);

struct Params { uint first, second, third; };
ConstantBuffer<Params> Params : register(b0);
uint third(struct Params params) { return params.third; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Params.second;
  Out[1] = third(Params);
}
