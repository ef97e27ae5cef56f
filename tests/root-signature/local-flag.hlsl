// A shader's own signature cannot be local.
// ARGS: -T cs_6_0
// ERROR: 4 cannot be a LOCAL_ROOT_SIGNATURE
[RootSignature("RootFlags(LOCAL_ROOT_SIGNATURE)")]
[numthreads(1, 1, 1)]
void main() {}
