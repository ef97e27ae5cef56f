// The objects in a struct follow on from the register that it gives for their class.
// ARGS: -T cs_6_0
// CHECK: Resource Bindings:
// CHECK: sets.1.inputs.1 {{.*}} t13 1
// CHECK: sets.1.output {{.*}} u5 1
struct Set {
    Buffer<uint> inputs[2];
    RWBuffer<uint> output;
};
Set sets[2] : register(t10) : register(u4);

[numthreads(1, 1, 1)]
void main() {
    sets[1].output[0] = sets[1].inputs[1][0];
}
