// NonUniformResourceIndex holds for a local array of resources too.
// ARGS: -T cs_6_6
// CHECK: createHandleFromBinding({{.*}}i1 true)
Texture2D<float> Textures[] : register(t0);
RWStructuredBuffer<float> Out : register(u0);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Texture2D<float> pair[2] = {Textures[3], Textures[9]};
  Out[id] = pair[NonUniformResourceIndex(id & 1)][uint2(0, 0)];
}
