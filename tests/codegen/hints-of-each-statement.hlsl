// Each hint has DXC's number, and stays on a statement that could do without a branch.
// ARGS: -T cs_6_0
// CHECK: br i1 {{.*}}!dx.controlflow.hints ![[FLATTEN:[0-9]+]]
// CHECK: ], !dx.controlflow.hints ![[FORCED:[0-9]+]]
// CHECK: ], !dx.controlflow.hints ![[BOTH:[0-9]+]]
// CHECK: br i1 {{.*}}!dx.controlflow.hints ![[BRANCH:[0-9]+]]
// CHECK: br {{.*}}!llvm.loop
// CHECK: br {{.*}}!llvm.loop
// CHECK: br {{.*}}!llvm.loop
// CHECK-DAG: ![[FLATTEN]] = distinct !{![[FLATTEN]], !"dx.controlflow.hints", i32 2}
// CHECK-DAG: ![[FORCED]] = distinct !{![[FORCED]], !"dx.controlflow.hints", i32 5}
// CHECK-DAG: ![[BOTH]] = distinct !{![[BOTH]], !"dx.controlflow.hints", i32 5, i32 1}
// CHECK-DAG: ![[BRANCH]] = distinct !{![[BRANCH]], !"dx.controlflow.hints", i32 1}
// CHECK-DAG: llvm.loop.unroll.disable
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint x = In[1];
  [flatten] if (x > 5) x = 2;
  [forcecase] switch (x) { case 1: x = 7; break; default: x = 8; }
  [branch] [forcecase] switch (In[2]) { case 1: x++; break; case 2: x = 0; }
  [loop] for (uint i = 0; i < 4; i++) { [branch] if (In[i] > x) break; Out[i] = 1; }
  [loop] while (In[x]) Out[x++] = 2;
  [loop] while (true) { Out[x] = 3; if (In[++x]) break; }
}
