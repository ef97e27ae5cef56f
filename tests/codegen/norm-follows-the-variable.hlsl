// As in DXC, a texture is annotated as unorm (14) or float (9) by the variable that is used.
// ARGS: -T cs_6_6
// CHECK: %[[SNORM:[0-9]+]] = {{.*}}annotateHandle({{.*}} { i32 4098, i32 1037 })
// CHECK: FromHeap(i32 218, i32 1,
// CHECK-NEXT: { i32 4098, i32 1038 }
// CHECK: FromHeap(i32 218, i32 2,
// CHECK-NEXT: { i32 4098, i32 1033 }
// CHECK: textureStore.f32(i32 67, %dx.types.Handle %[[SNORM]], i32 3,
RWTexture2D<float4> Bound;
void plain(RWTexture2D<float4> image) { image[uint2(2, 0)] = 1; }
void unsigned_norm(RWTexture2D<unorm float4> image) { image[uint2(1, 0)] = 1; }
void signed_norm(RWTexture2D<snorm float4> image) { image[uint2(3, 0)] = 1; }

[numthreads(1, 1, 1)]
void main() {
  RWTexture2D<float4> first = ResourceDescriptorHeap[1];
  unsigned_norm(first);
  RWTexture2D<unorm float4> second = ResourceDescriptorHeap[2];
  plain(second);
  signed_norm(Bound);
}
