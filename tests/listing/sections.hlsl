// A listing has the required features, the hash, layouts, bindings, root signature and IR, in order.
// ARGS: -T cs_6_0
// CHECK: Note: shader requires additional functionality:
// CHECK-NEXT: Wave level operations
// CHECK: shader hash: {{[0-9a-f]+$}}
// CHECK: NumThreads=(1,1,1)
// CHECK: cbuffer Block
// CHECK: row_major float2x3 m[2]; ; Offset: 0 Size: 60
// CHECK: Resource bind info for Out
// CHECK: uint $Element; ; Offset: 0 Size: 4
// CHECK: Block cbuffer NA NA CB0 cb0 1
// CHECK-NEXT: Out UAV struct r/w U0 u0 1
// CHECK: Root Signature:
// CHECK: CBV(b0
// CHECK: target datalayout = "{{.*}}-i8:32-
// CHECK: call i32 @dx.op.waveActiveOp.i32({{.*}}) ; WaveActiveOp
cbuffer Block : register(b0) { row_major float2x3 m[2]; }
RWStructuredBuffer<uint> Out : register(u0);

[RootSignature("CBV(b0), UAV(u0)")]
[numthreads(1, 1, 1)]
void main() {
    Out[0] = WaveActiveSum((uint)m[1]._23);
}
