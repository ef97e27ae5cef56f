// CheckAccessFullyMapped requires tiled resources.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: TiledResources: true
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 0, i64 4096, i32 4, !

Buffer<uint> In;
RWBuffer<uint> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    uint status;
    uint value = In.Load(id, status);
    Out[id] = CheckAccessFullyMapped(status) ? value : 0;
}
