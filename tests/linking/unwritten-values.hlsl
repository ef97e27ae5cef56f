// What was never written crosses between libraries as zero, since DXIL cannot return an undef.
// ARGS: -T lib_6_3
// CHECK: define {{.*}}?nothing@
// CHECK-NEXT: ret float 0.0
float take(float2 pair);

export float nothing() { float x; return x; }
export float2 half_written(float a) { float2 pair; pair.x = a; return pair; }
export float passed(float a) { float2 pair; pair.y = a; return take(pair); }
