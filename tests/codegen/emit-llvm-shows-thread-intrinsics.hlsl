// -emit-llvm prints the IR with LLVM's thread intrinsics and the entry's attributes.
// ARGS: -T cs_6_0
// IR: call i32 @llvm.dx.flattened.thread.id.in.group()
// IR: "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute"
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(8, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Out[lane] = 1;
}
