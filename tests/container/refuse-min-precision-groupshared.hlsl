// The validator counts four bytes of group-shared memory for a minimum-precision value.
// ARGS: -T cs_6_0
// ERROR: 5 uses 32772 bytes of groupshared memory

groupshared min16float values[8193];
RWBuffer<float> Out;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
    values[id] = 1;
    Out[0] = values[id + 1];
}
