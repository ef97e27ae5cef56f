// [branch] keeps a branch, a switch keeps its hint, and so does a do loop.
// ARGS: -T cs_6_0
// CHECK: br i1 {{.*}}!dx.controlflow.hints
// CHECK: ], !dx.controlflow.hints
// CHECK: br i1 {{.*}}!llvm.loop
RWStructuredBuffer<float> Out : register(u0);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  float a = Out[id];
  [branch] if (a > 0) a = a * 3;
  [branch] switch (id) { case 0: a += Out[1]; break; case 1: a *= Out[2]; break; case 5: a -= Out[8]; break; }
  [loop] do { a *= Out[41]; } while (a > 3);
  Out[id] = a;
}
