// A root descriptor may be null while the shader does not read it, so a guarded read of another cbuffer stays guarded.
// ARGS: -T cs_6_0
// CHECK: br i1
// CHECK: call %dx.types.CBufRet.f32
cbuffer Always : register(b0) { uint hasExtra; };
cbuffer Extra : register(b1) { float extra; };
RWStructuredBuffer<float> Out : register(u0);

[numthreads(1, 1, 1)]
void main() { Out[0] = hasExtra ? extra : 1.0; }
