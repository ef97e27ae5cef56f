// An array copied from a cbuffer into a local struct is indexed in the cbuffer.
// ARGS: -T cs_6_0
// OUT: 31 99 8
// CHECK-NOT: alloca
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Light { uint4 place, colour; };
struct Scene { uint count; Light lights[6]; };
cbuffer Lights : register(b0) { Light lights[6]; };

[numthreads(1, 1, 1)]
void main() {
  Scene scene;
  scene.count = 99;
  scene.lights = lights;
  Out[0] = scene.lights[In[3]].colour.w;
  Out[1] = scene.count;
  Out[2] = scene.lights[In[1]].place.x;
}
