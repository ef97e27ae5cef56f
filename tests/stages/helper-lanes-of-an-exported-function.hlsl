// Before 6.6, an exported function learns of helper lanes from a global that DXC's linker knows.
// ARGS: -T lib_6_5
// CHECK: @dx.ishelper = global i32 0
// CHECK: load i32, {{.*}}@dx.ishelper
export bool is_helper() { return IsHelperLane(); }
