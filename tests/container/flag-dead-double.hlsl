// A feature that only dead code uses is not required.
// ARGS: -T cs_6_0
// YAML: Name: SFI0
// YAML-NOT: true
// YAML: Name: ISG1
// CHECK: = !{i32 4, !

RWBuffer<float> Out;

[numthreads(4, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
    double unused = (double)Out[0] / (double)Out[1];
    Out[id] = 1;
}
