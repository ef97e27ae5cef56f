// An unbounded array has no elements in its type, so a constant index must be a constant address.
// ARGS: -T lib_6_3
// ARGS: -T lib_6_6
// CHECK: load {{.*}} getelementptr inbounds ([0 x {{.*}}, i32 0, i32 5)
Buffer<float> Many[] : register(t0);

export float sixth() { return Many[5][0]; }
