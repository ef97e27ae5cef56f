// A loop's test guards it and then closes it, and runs as often as the source says.
// ARGS: -T cs_6_0
// OUT: 6 5 0 1
// CHECK: br i1
// CHECK: {{^}}[[HEADER:[0-9]+]]: {{ *}}; preds = %[[HEADER]], %
// CHECK: br i1 %{{[0-9]+}}, label %[[HEADER]],
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint sum = 0, tests = 0;
  for (uint i = 0; tests++, i < In[4]; i++) sum += i;
  Out[0] = sum;
  Out[1] = tests;
  uint never = 0, once = 0;
  while (once++, never < In[0]) never++;
  Out[2] = never;
  Out[3] = once;
}
