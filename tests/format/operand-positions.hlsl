// An undefined operand is found where its operation has it. The lines without a mistake have
// undefined operands next to those that count.
// ARGS: -T cs_6_6
// ERROR: 22 a coordinate or index is undefined
// ERROR: 23 a coordinate or index is undefined
// ERROR: 24 a coordinate or index is undefined
// ERROR: 25 a coordinate or index is undefined
// ERROR: 26 a sample index is undefined
// ERROR: 27 a value stored to a UAV is undefined
// ERROR: 28 a value stored to a UAV is undefined
// PINS: ACCESS_COORDINATES ATOMIC_COORDINATES LOAD_COORDINATES SAMPLE_COORDINATES LOAD_LEVEL
// PINS: BUFFER_STORE_VALUES TEXTURE_STORE_VALUES ACCESS_WIDTH
RWBuffer<uint> Words;
RWTexture1D<uint> Row;
Texture1D<float> Ramp;
Texture2DMS<float> Samples;
SamplerState Linear;

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
    uint unset; float unset_float;
    Words[unset] = 1;
    InterlockedAdd(Words[unset], 1);
    Words[1] = Ramp[unset];
    Words[2] = Ramp.SampleLevel(Linear, unset_float, 0);
    Words[3] = Samples.Load(int2(i, i), unset);
    Words[4] = unset;
    Row[5] = unset;

    InterlockedAdd(Words[i], 1);
    Row[i] = Ramp[i] + Ramp.SampleLevel(Linear, i, 0) + Samples.Load(int2(i, i), i);
}
