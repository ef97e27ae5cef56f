// [loop], [branch] and precise reach the driver as DXC's metadata.
// ARGS: -T cs_6_0
// CHECK-DAG: !llvm.loop ![[LOOP:[0-9]+]]
// CHECK-DAG: ![[LOOP]] = distinct !{![[LOOP]], ![[ROLLED:[0-9]+]]}
// CHECK-DAG: ![[ROLLED]] = !{!"llvm.loop.unroll.disable"}
// CHECK-DAG: !dx.controlflow.hints ![[HINT:[0-9]+]]
// CHECK-DAG: ![[HINT]] = distinct !{![[HINT]], !"dx.controlflow.hints", i32 1}
// CHECK-DAG: @dx.op.unary.f32(i32 24, {{.*}}), !dx.precise

RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    [loop] for (uint i = 0; i < id; i++) {
        precise float root = sqrt(Out[i]);
        [branch] if (root > 1)
            Out[i] = root;
    }
}
