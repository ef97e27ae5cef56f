// A non-uniform mark survives casts, constants and calls.
// ARGS: -T cs_6_0
// CHECK: createHandle(i32 57, i8 0, {{.*}}, i1 true)
Buffer<float> Tables[];
RWBuffer<float> Sums;
float fetch(uint slot) { return Tables[slot + 2][0]; }

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Sums[lane] = fetch(NonUniformResourceIndex((uint64_t)lane + 1));
}
