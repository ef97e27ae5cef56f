// -Gfa gives its hint to each if and switch that has none, and to no loop or ?:.
// ARGS: -T cs_6_0 -Gfa
// CHECK: br i1 {{.*}}!dx.controlflow.hints ![[IF:[0-9]+]]
// CHECK: ], !dx.controlflow.hints ![[SWITCH:[0-9]+]]
// CHECK: br i1 {{.*}}!dx.controlflow.hints ![[OWN:[0-9]+]]
// CHECK-NOT: !dx.controlflow.hints !
// CHECK: ![[IF]] = {{.*}}hints", i32 2}
// CHECK: ![[SWITCH]] = {{.*}}hints", i32 2}
// CHECK: ![[OWN]] = {{.*}}hints", i32 1}
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint x = In[1];
  if (x > 5) x = 2;
  switch (x) { case 1: x = 7; break; case 3: x = In[3]; }
  [branch] if (x) Out[1] = 1;
  while (In[x]) x = x & 1 ? In[x + 1] : 4;
  Out[0] = x;
}
